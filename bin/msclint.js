#!/usr/bin/env node
import module from 'node:module';

// Turned on before the program is loaded, so that later runs skip compiling it. Node 20 does not have it.
module.enableCompileCache?.();

// A reader that stops early, as `head` does, is no error.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

const { main } = await import('../dist/cli.js');
process.exitCode = await main(process.argv.slice(2));
