// Reads the address that the reader types, and foresees what a browser will make of it. It connects to nothing.
import { isLoopback } from '../../engine/model/loopback.ts';
import { loginIn, SPECIAL_IN_LOGIN } from '../../live/login-in-address.ts';
import type { Credentials } from '../../live/safe/guard.ts';

export interface Advice {
  /** Backticks mark code. It never repeats what was typed. */
  text: string;
  /** The id of the part of the page that says more. */
  section?: 'mosquitto' | 'https';
  /** An address that is more likely to work. It has no login. */
  better?: string;
}

export interface Address extends Credentials {
  /** What to open. It has no login, and is absent if the text cannot be used. */
  url?: string;
  /** The same without its query, which may hold a secret. */
  shown?: string;
  advice?: Advice;
  /** The reader may still be typing, so the advice waits until they press a button. */
  isUnfinished?: boolean;
}

/** By habit. A broker may use any ports. */
const WEBSOCKET_PORT = 9001;
const PLAIN_PORTS = ['1883', '8883'];

const TCP_SCHEME = /^(?:mqtts?|tcp|ssl|tls|mqtt\+ssl)$/;
const SECURE_SCHEME = /^(?:wss|https|mqtts|ssl|tls|mqtt\+ssl)$/;

function warningFor(url: URL, isPageSecure: boolean): Advice | undefined {
  if (isPageSecure && url.protocol === 'ws:' && !isLoopback(url.hostname)) {
    return {
      text: 'This page came over HTTPS, so your browser will probably refuse `ws://`, which is not encrypted. Use `wss://`, or open this guide on your own machine.',
      section: 'https',
    };
  }
  if (PLAIN_PORTS.includes(url.port)) {
    return {
      text: `Port ${url.port} is usually for MQTT without WebSocket, which a browser cannot use. Give the port of the broker’s WebSocket listener.`,
      section: 'mosquitto',
      better: `${url.protocol}//${url.hostname}:${WEBSOCKET_PORT}`,
    };
  }
  if (isPageSecure && url.protocol === 'ws:') {
    return {
      text: 'This page came over HTTPS. Some browsers then refuse `ws://` even to your own machine, and some ask you first.',
      section: 'https',
    };
  }
}

export function readAddress(typed: string, isPageSecure: boolean): Address {
  const [, given = '', rest = ''] = /^(?:([a-z+]+):\/\/)?(.*)$/is.exec(typed.trim()) ?? [];
  const scheme = given.toLowerCase();
  const isTcp = TCP_SCHEME.test(scheme);
  const whole = `${SECURE_SCHEME.test(scheme) ? 'wss' : 'ws'}://${rest}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !(isTcp || /^(?:wss?|https?|)$/.test(scheme))) {
    const hint = rest.includes('@') ? ` ${SPECIAL_IN_LOGIN}` : '';
    return { isUnfinished: true, advice: { text: `Type an address such as \`ws://localhost:9001\`.${hint}` } };
  }
  const login = loginIn(url);
  if ('fault' in login) return { advice: { text: login.fault } };
  if (url.hash) return { advice: { text: 'A WebSocket address cannot hold a `#`.' } };

  const shown = `${url.protocol}//${url.host}${url.pathname === '/' ? '' : url.pathname}`;
  if (isTcp) {
    const text = `A browser cannot open \`${scheme}://\`. It can reach a broker only over WebSocket, which has its own port. That is often ${WEBSOCKET_PORT} on Mosquitto.`;
    const better = `${url.protocol}//${url.hostname}:${WEBSOCKET_PORT}`;
    return { ...login, advice: { text, section: 'mosquitto', better } };
  }
  if (!scheme.startsWith('ws')) {
    const text = 'Begin the address with `ws://`, or with `wss://` if the broker uses TLS.';
    return { ...login, isUnfinished: !scheme, advice: { text, better: shown + url.search } };
  }
  return { ...login, url: shown + url.search, shown, advice: warningFor(url, isPageSecure) };
}
