// What games/web/install.py puts in front of the service worker.
declare const RELEASE: { version: string; files: string[]; pages: string[] };
