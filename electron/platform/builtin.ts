interface Builtins {
  child_process: typeof import('node:child_process')
  crypto: typeof import('node:crypto')
  http: typeof import('node:http')
  os: typeof import('node:os')
  util: typeof import('node:util')
  zlib: typeof import('node:zlib')
}

/** Loads a module of Node's on first use. Each costs the guard milliseconds that most events never need. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] {
  // Node 18, inside older Electrons, has no getBuiltinModule; the bundles are CommonJS.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the name decides the module
  return (process.getBuiltinModule ?? require)(name) as Builtins[Name]
}
