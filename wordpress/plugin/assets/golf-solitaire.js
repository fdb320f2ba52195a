// Starts the game's loader, which is a module. This is a classic script, so it still runs after an
// optimiser has rewritten it, or joined it to others at another address.
{
  function startLoader() {
    const address = document.querySelector('[data-golf-loader]')?.dataset.golfLoader;
    if (!address) return;
    // A CDN plugin may have changed the address, and a module from another origin needs CORS.
    const { pathname, search } = new URL(address, document.baseURI);
    import(address).catch(() => import(location.origin + pathname + search));
  }

  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', startLoader);
  else startLoader();
}
