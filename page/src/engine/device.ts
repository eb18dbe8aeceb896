// What an installed app gets from its device.

/** The cache in which the service worker leaves a picture that was shared with the app. */
export const SHARED = "bestguess shared";

/**
 * On iOS, an app on the home screen has storage apart from Safari's, so the journal must be carried across as a file.
 * This says on which side the page is. It is null on other systems, which alone lack `navigator.standalone`.
 */
export function iosSide(): "safari" | "home-screen" | null {
  if (!("standalone" in navigator)) return null;
  return navigator.standalone ? "home-screen" : "safari";
}

/** Takes the picture that another app has just shared with this one, if there is one. */
export async function takeSharedPicture(): Promise<Blob | null> {
  const picture = await (await self.caches?.match("share", { cacheName: SHARED }))?.blob();
  await self.caches?.delete(SHARED);
  return picture ?? null;
}
