packages:
  - packages/*
  - site
  - test

# None of these needs its install script: their binaries come as optional dependencies.
allowBuilds:
  esbuild: false
  sharp: false
