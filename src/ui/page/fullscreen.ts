/** Whether the element fills the screen; undefined where the browser would not allow it. */
export const isFullscreen = (host: HTMLElement): boolean | undefined =>
  host.ownerDocument.fullscreenEnabled ? host.matches(':fullscreen') : undefined;

export function toggleFullscreen(host: HTMLElement): void {
  const change = isFullscreen(host)
    ? host.ownerDocument.exitFullscreen()
    : host.requestFullscreen();
  // A refusal changes nothing, and is not worth an error on the host's page.
  change.catch(() => undefined);
}
