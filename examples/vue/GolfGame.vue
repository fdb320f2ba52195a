<script setup lang="ts">
import 'golf-solitaire';
import type { GolfSolitaire } from 'golf-solitaire';
import type {} from 'golf-solitaire/vue';
import { ref, useTemplateRef } from 'vue';

const game = useTemplateRef<GolfSolitaire>('game');
const seed = ref<number>();
const status = ref('');
</script>

<template>
  <p>
    <button @click="seed = 617">Play deal 617</button>
    <button @click="game?.undo()">Take back</button>
    <output>{{ status }}</output>
  </p>
  <golf-solitaire
    ref="game"
    mode="single"
    rule="wrap"
    :seed="seed"
    :sound="false"
    @hole-start="status = `Deal ${$event.detail.deal}`"
    @score-change="status = `Flips left: ${$event.detail.stockLeft}`"
    @hole-complete="status = `Strokes: ${$event.detail.strokes}`"
  />
</template>
