import { defineConfig } from 'vite'

const INPUTS: Record<string, Record<string, string>> = {
  production: {
    cli: 'electron/cli/main.ts',
    monitor: 'electron/monitor/main.ts',
    parser: 'electron/monitor/ingest/parser-main.ts',
    replay: 'electron/monitor/features/checkup/replay-main.ts',
  },
  status: { status: 'electron/cli/quick-status.ts' },
  guard: { guard: 'electron/guard/main.ts', loader: 'electron/guard/loader.ts' },
  libraries: Object.fromEntries(
    ['phones', 'wallets', 'regex'].map((name) => [name, `shared/detection/libraries/${name}.ts`]),
  ),
}

// The programs that run on plain Node. Those that must start quickly are built apart, so that they share no chunk.
export default defineConfig(({ mode }) => {
  const isGuard = mode === 'guard' || mode === 'libraries'
  const input = INPUTS[mode]
  return {
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node18',
      outDir: isGuard ? 'out/guard' : 'out/node',
      emptyOutDir: mode === 'production' || mode === 'guard',
      rolldownOptions: {
        input,
        checks: { pluginTimings: false },
        treeshake: { moduleSideEffects: mode === 'production' },
        output: {
          format: 'cjs',
          // An ASCII file is much quicker to read as text, and the guard is read on every event.
          minify: isGuard && { compress: true, mangle: true, codegen: { asciiOnly: true } },
          // V8 folds a `const` into a hot loop, but reads a `var` again on every turn.
          topLevelVar: false,
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  }
})
