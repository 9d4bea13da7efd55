import { buildSite } from '../../../scripts/site/build-site';
import { hostLikePages } from '../../../scripts/site/pages-host';

/** Three builds: as it comes, under a sub-path with every service set up, and a next version. */
export default async function setup() {
  const folder = process.env.E2E_FOLDER ?? '.cache/e2e';
  const plain = await hostLikePages(buildSite(`${folder}/plain`), '/', { cached: true });
  const configured = await hostLikePages(
    buildSite(`${folder}/configured`, {
      BASE_PATH: '/arcade',
      VITE_WORDSAPI_KEY: 'test-key',
      VITE_EMAILJS_SERVICE_ID: 'test-service',
      VITE_EMAILJS_TEMPLATE_ID: 'test-template',
      VITE_EMAILJS_PUBLIC_KEY: 'test-public-key',
      VITE_CONTACT_EMAIL: 'owner@example.org',
      VITE_SOCIAL_LINKS: 'https://social.example.org/@owner',
      VITE_PUBLIC_URL: 'https://games.example.org/arcade/',
    }),
    '/arcade/',
    { cached: true },
  );
  process.env.NEXT_FOLDER = buildSite(`${folder}/next`, { VITE_CONTACT_EMAIL: 'new@example.org' });
  process.env.PLAIN_FOLDER = `${folder}/plain`;
  process.env.CONFIGURED_FOLDER = `${folder}/configured`;
  process.env.PLAIN_URL = plain.url;
  process.env.CONFIGURED_URL = configured.url;
  return () => [plain, configured].forEach((host) => host.close());
}
