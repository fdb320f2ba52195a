import { defineConfig } from 'vite';
import { BANNER } from './scripts/version.js';

// The package's bin: one file, which needs nothing but Node.
export default defineConfig({
  build: {
    ssr: 'src/server/main.ts',
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'golf-club-server.js', postBanner: BANNER } },
  },
});
