import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

// Without this, Vue would look for a component of that name.
const isCustomElement = (tag: string) => tag.startsWith('golf-');

export default defineConfig({
  plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
});
