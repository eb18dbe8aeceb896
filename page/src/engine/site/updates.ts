// Registering the service worker, and offering each later version of the site to the page.
import { type ReadonlySignal, signal } from "@preact/signals";

/** The signal holds a function that reloads into the later version, once all of that is here. */
export function watchForUpdates(root: string): ReadonlySignal<(() => void) | null> {
  const update = signal<(() => void) | null>(null);

  function offer({ waiting, active }: ServiceWorkerRegistration) {
    if (!waiting || !active) return;
    update.value = () => {
      // The worker declines while another tab is open, and a game may have begun by the time that it agrees.
      const patience = AbortSignal.timeout(2000);
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), { signal: patience });
      waiting.postMessage("take over");
    };
  }

  async function register() {
    const registration = await navigator.serviceWorker.register(`${root}offline.js`);
    const follow = () => registration.installing?.addEventListener("statechange", () => offer(registration));
    registration.addEventListener("updatefound", follow);
    follow();
    offer(registration);
    // An app on a home screen is seldom loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  register().catch(() => {}); // plain HTTP has no service workers, and the site then needs its host
  return update;
}
