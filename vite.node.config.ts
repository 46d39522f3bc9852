import { defineConfig } from 'vite'

// The programs that run on plain Node. The guard is built apart (--mode guard), as one file with a loader.
export default defineConfig(({ mode }) => {
  const isGuard = mode === 'guard'
  const input: Record<string, string> = isGuard
    ? { guard: 'electron/guard/main.ts', loader: 'electron/guard/loader.ts' }
    : { cli: 'electron/cli/main.ts', monitor: 'electron/monitor/main.ts' }
  return {
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: true,
      target: 'node18',
      outDir: isGuard ? 'out/guard' : 'out/node',
      minify: isGuard,
      rolldownOptions: {
        input,
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  }
})
