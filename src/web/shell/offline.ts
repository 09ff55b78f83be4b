import { registerSW } from "virtual:pwa-register";
import { notice } from "../state.ts";

/** Keeps every file of the app on the device. A new version waits to be asked for, so that none arrives mid-game. */
export function workOffline(): void {
  const update = registerSW({
    onOfflineReady: () => {
      // It is the least urgent of news.
      notice.value ??= { text: "Disembark now works offline on this device." };
    },
    onNeedRefresh: () => {
      notice.value ??= { text: "There is a new version.", offer: { label: "Reload", take: () => void update() } };
    },
  });
}
