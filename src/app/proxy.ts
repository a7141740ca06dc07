import { SetupError } from '../support/setup-error.ts';

/** As curl reads NO_PROXY: `*`, or hosts that each stand for their subdomains too. */
function isExempt({ hostname, port }: URL, noProxy: string): boolean {
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, '').replace(new RegExp(`:${port || 443}$`), ''))
    .some((host) => host === '*' || (host !== '' && `.${hostname}`.endsWith(`.${host}`)));
}

/** The proxy that stands between the bot and `apiUrl`, if any. It may hold a password, so never show it. */
export function proxyFor(apiUrl: string, proxy?: string, noProxy = ''): string | undefined {
  const api = new URL(apiUrl);
  if (!proxy || api.protocol !== 'https:' || isExempt(api, noProxy)) return undefined;

  const url = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (!/^https?:/i.test(url) || !URL.canParse(url)) {
    throw new SetupError(
      'HTTPS_PROXY must be an http or https address, such as http://proxy.example:3128. ' +
        `To go without it, set NO_PROXY=${api.hostname}.`,
    );
  }
  return new URL(url).href;
}
