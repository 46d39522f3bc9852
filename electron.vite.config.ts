import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

// CommonJS and these targets keep the shell running on Electron 25 as well as 45.
const shellPart = (input: string) => ({
  build: {
    target: 'node18',
    rolldownOptions: { input, output: { format: 'cjs' as const, entryFileNames: 'index.cjs' } },
  },
})

export default defineConfig({
  main: shellPart('electron/main/index.ts'),
  preload: shellPart('electron/preload/index.ts'),
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: {
      target: 'chrome114',
      minify: true,
      // Inlined assets would be data: URLs, which the content policy forbids.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
  },
})
