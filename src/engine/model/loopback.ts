/** Whether a host is the machine itself. It may be written as in a log, a configuration or a URL. */
export const isLoopback = (host = ''): boolean =>
  /^(?:(?:.+\.)?localhost|(?:::ffff:)?127\.[\d.]+|::1|\[::1\])$/.test(host);
