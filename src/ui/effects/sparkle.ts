import { animate } from './animate.js';

/** 0 to 3: a chain is marked at 3, 5 and 7 cards. */
export const chainLevel = (chain: number): number => Math.min(3, Math.max(0, (chain - 1) >> 1));

/** Throws small shapes out from a layer's centre. Each removes itself when it has faded. */
function scatter(layer: Element | null, count: number, reach: number, duration: number): void {
  for (let index = 0; layer && index < count; index++) {
    const spark = document.createElement('i');
    const angle = (index + Math.random()) / count;
    const distance = reach * (0.5 + Math.random() / 2);
    const at = (out: number, size: number): string =>
      `rotate(${angle}turn) translateY(${out}px) rotate(${out * 3}deg) scale(${size})`;
    const transform = [at(reach / 5, 0.3), at(distance, 0.6 + Math.random())];
    const flight = animate(
      spark,
      { transform, opacity: [1, 1, 0] },
      { duration, easing: 'ease-out' },
    );
    if (!flight) return;
    layer.append(spark);
    flight.onfinish = flight.oncancel = () => spark.parentNode?.removeChild(spark);
  }
}

export function sparkle(root: ParentNode, level: number): void {
  scatter(root.querySelector('.sparks'), level * 4, 55 + level * 25, 450 + level * 90);
}
