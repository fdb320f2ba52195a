import { createApp, h } from 'vue';
import GolfGame from './GolfGame.vue';

createApp(() => [h('h1', 'Golf Solitaire in Vue'), h(GolfGame)]).mount('main');
