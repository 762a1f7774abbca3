interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value at `key`, which `create` makes the first time. */
export function remembered<Key, Value>(store: Store<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined) {
    value = create();
    store.set(key, value);
  }
  return value;
}
