import type { IconName } from '@/shared/ui/icon';

interface SocialLink {
  site: string;
  icon: IconName;
  url: string;
}

const ICONS: Partial<Record<string, IconName>> = {
  'facebook.com': 'facebook',
  'x.com': 'x',
  'instagram.com': 'camera',
  'youtube.com': 'play',
};

/** Plain links to each site's own sharing page. Nothing is loaded from them. */
export function shareLinks(address: string, tagline: string): SocialLink[] {
  const [url, text] = [address, tagline].map(encodeURIComponent);
  return [
    {
      site: 'Google Classroom',
      icon: 'board',
      url: `https://classroom.google.com/share?url=${url}`,
    },
    { site: 'WhatsApp', icon: 'chat', url: `https://wa.me/?text=${text}%20${url}` },
    {
      site: 'Facebook',
      icon: 'facebook',
      url: `https://www.facebook.com/sharer/sharer.php?u=${url}`,
    },
    { site: 'X', icon: 'x', url: `https://x.com/intent/post?text=${text}&url=${url}` },
  ];
}

/** The web addresses in a list separated by commas or spaces. */
export function ownLinks(setting: string): SocialLink[] {
  return [...setting.matchAll(/https?:\/\/(?:www\.)?([^\s,/]+)[^\s,]*/g)].map(
    ([url, site = url]) => ({
      site,
      icon: ICONS[site] ?? 'link',
      url,
    }),
  );
}
