import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

const gateway = `http://127.0.0.1:${process.env.LINLI_PORT ?? '8081'}`

export default defineConfig({
  plugins: [vue()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: {
    rolldownOptions: { input: ['index.html', 'docs/index.html'] },
    reportCompressedSize: false,
    // Swagger UI comes in one piece, and only /docs loads it.
    chunkSizeWarningLimit: 2000,
  },
  server: { host: '127.0.0.1', proxy: { '/api/': gateway, '/imgs/': gateway, '/docs/openapi.yaml': gateway } },
  test: { testTimeout: 120_000, hookTimeout: 60_000, fileParallelism: false },
})
