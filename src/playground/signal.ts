import type { Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { isLocal } from '../stand-in/loopback.ts';

/** Tells every open page to look again. */
export interface Signal {
  send(): void;
  close(): void;
}

/** By WebSocket: a browser allows a host six HTTP connections, so six tabs' event streams would use up all. */
export function startSignal(server: Server): Signal {
  const pages = new WebSocketServer({ noServer: true, maxPayload: 1 });
  server.on('upgrade', (request, socket, head) => {
    if (!isLocal(request)) socket.destroy();
    else pages.handleUpgrade(request, socket, head, (page) => page.on('error', () => page.terminate()));
  });
  return {
    send() {
      for (const page of pages.clients) page.send('changed');
    },
    close() {
      for (const page of pages.clients) page.terminate();
    },
  };
}
