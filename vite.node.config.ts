import { defineConfig } from 'vite'
import { inAscii, withoutRuleDocs } from './electron/guard/bundling.ts'

const INPUTS: Record<string, Record<string, string>> = {
  production: {
    cli: 'electron/cli/main.ts',
    monitor: 'electron/monitor/main.ts',
    parser: 'electron/monitor/sources/parser-main.ts',
  },
  guard: { guard: 'electron/guard/main.ts', loader: 'electron/guard/loader.ts' },
  libraries: Object.fromEntries(
    ['phones', 'wallets', 'regex'].map((name) => [name, `shared/detect/libraries/${name}.ts`]),
  ),
}

// The programs that run on plain Node. The guard and its libraries are built apart, so that it shares no chunk with them.
export default defineConfig(({ mode }) => {
  const isGuard = mode !== 'production'
  const input = INPUTS[mode]
  return {
    plugins: mode === 'guard' ? [withoutRuleDocs, inAscii] : [],
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node18',
      outDir: isGuard ? 'out/guard' : 'out/node',
      minify: isGuard,
      emptyOutDir: mode !== 'libraries',
      rolldownOptions: {
        input,
        treeshake: { moduleSideEffects: !isGuard },
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  }
})
