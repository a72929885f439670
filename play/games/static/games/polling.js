const EAGER_MS = 600;
const IDLE_MS = 5000;

/**
 * Calls `onChange` whenever the game's revision is past `shown()`, and reloads the page if the game is gone.
 * It asks less often the longer nothing happens, and at once when the tab is looked at again.
 * It returns a function that stops it.
 */
export function watchGame(address, shown, onChange) {
  let timer;
  let isStopped = false;
  let last = shown();
  let quietSince = Date.now();

  async function check() {
    if (isStopped) return;
    try {
      const reply = await fetch(address, { headers: { "X-Requested-With": "fetch" } });
      if (reply.status === 404) return location.reload();
      const { revision } = await reply.json();
      if (revision !== last) [last, quietSince] = [revision, Date.now()];
      if (revision > shown()) await onChange();
    } catch {
      // The server may be restarting. The next check finds out.
    }
    clearTimeout(timer);
    timer = setTimeout(check, Math.min(IDLE_MS, EAGER_MS + (Date.now() - quietSince) / 60));
  }

  timer = setTimeout(check, EAGER_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  return () => (isStopped = true);
}
