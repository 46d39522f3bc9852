import { defineConfig } from 'vite'

// The programs that run on plain Node: the command line and the monitor.
export default defineConfig({
  ssr: { noExternal: true, external: ['better-sqlite3'] },
  build: {
    ssr: true,
    target: 'node18',
    outDir: 'out/node',
    rolldownOptions: {
      input: { cli: 'electron/cli/main.ts', monitor: 'electron/monitor/main.ts' },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
})
