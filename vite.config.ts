import { defineConfig } from 'vite';

export default defineConfig(({ mode }) => ({
  build: {
    target: 'es2022',
    emptyOutDir: false,
    lib: { entry: `src/${mode}.ts`, formats: ['es'], fileName: mode },
    rolldownOptions: { output: { minify: true } },
  },
}));
