/** Animates, unless the player has asked for less motion. */
export function animate(
  element: Element | null | undefined,
  keyframes: PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): Animation | undefined {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
  return element?.animate(keyframes, options);
}
