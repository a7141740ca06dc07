/** Reads NO_PROXY as curl does: `*`, or hosts that each stand for their subdomains too. */
export function isExempt(url: string, noProxy = ''): boolean {
  const { hostname, port } = new URL(url);
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, '').replace(new RegExp(`:${port || 443}$`), ''))
    .some((host) => host === '*' || (host !== '' && `.${hostname}`.endsWith(`.${host}`)));
}
