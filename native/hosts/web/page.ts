// The parts of index.html that show things.
const NOTICE_MS: number = 6000;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Covers the picture with some words, or with "" uncovers it. */
export function showStatus(words: string): void {
  element("status").textContent = words;
}

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

/** A line over the picture that goes away by itself. */
export function notify(words: string): void {
  element("notice").textContent = words;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => element("notice").textContent = "", NOTICE_MS);
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
