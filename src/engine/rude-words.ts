/**
 * The one list of rude words. Names, sentences and word searches each read the groups that suit
 * them, by a rule of their own. It is model-written. A `*` stands for any ending.
 */

interface Groups {
  /** Rude even inside another word. */
  inNoName: string;
  /** Rude as words of their own, but also parts of names: Computa, Vergara, Nazir. */
  swearing: string;
  /** Swearing that two real names could spell between them: Ma Mon, Cu Liao. */
  unsplit: string;
  /** Swearing that is matched letter for letter, as a doubled letter could make it a name. */
  unstretched: string;
  /** Fine as a name, but not in a sentence or a word search. */
  crude: string;
  /** Barred only from word searches, where barring an innocent word costs nothing. */
  fragments: string;
  /**
   * Barred only from sentences: adult subjects, dictionaries' labels for insults, and words that
   * are rude in some countries. These are regular expressions, in which accents count.
   */
  subjects: string;
}

const RUDE_WORDS: Record<'en' | 'es', Groups> = {
  en: {
    inNoName: `arsehole asshole bigdick bitch blowjob bullshit cocksuck* dickhead dildo dumbass
      faggot fuck hitler jackass mydick nigger pussy wanker whore`,
    swearing: `crap idiot kkk moron nazi penis stupid`,
    unsplit: ``,
    unstretched: `anus arse ass bastard bitches bollocks boobs butthole cum cunt cunts fag fck
      fucked fucker fucking fucks fuk jizz nigga piss porn porno rapist retard sex shit shite shits
      shitty slut sluts suckmycock suckmydick tits titties twat vagina wank`,
    crude: `breast condom erotic* kill* murder* naked nude suicid*`,
    fragments: `abbo abeed abo africoon anal arabush bellend bestial bollock boner boob boonga
      bugger bukkake bum butt chingchong chink clit cock coon cuck dago damn deepthroat dick dike
      doggystyle dong douche dumb dyke ejaculat fanny fart fcuk felch fellatio fingerbang fisting
      fuc fuq fvck gangbang gay gook handjob hell hentai homo hooker horny incest jap jerk kike knob
      kys labia lesb lube masturbat milf minge negro nig nipple nonce orgasm orgy paedo paki pedo
      perv pimp poo prick pube queer rape rectum scat scrot semen shag slag smut spastic spaz sperm
      spic spunk stfu suck testicle tit tosser tranny turd ugly vulva willy wog wop wtf xxx`,
    subjects: `sex* porn* nudity strip(per|tease) brothel prostitut* genital* intercourse seduc*
      lust* virgin* abortion molest* corpse cadaver homicid* tortur* massacre* slaughter* behead*
      genocide lynch* noose gallows terroris* slave* nazi* gun rifle pistol firearm bomb
      stab(bed|bing)? cocaine heroin marijuana cannabis opium narcotic drug drunk* alcohol* liquor
      beer wine whiske?y vodka cigar* tobacco gambl* offensive derogatory disparaging vulgar obscen*
      slur slang pejorative`,
  },
  es: {
    inNoName: `cabron chingad* chingatu* conchatumadre culero* gilipolla hijodeputa hijoputa
      hijueputa malparid* mamaguevo mamahuevo maricon mierda pendej* putamadre subnormal`,
    swearing: `boludo caca chinga cojones culo estupida estupido follar idiota imbecil joder jodete
      marica pelotudo pene polla puta putita puto sexo verga zorra`,
    unsplit: `capullo culiao hdp mamon porno retrasada retrasado sudaca teta`,
    unstretched: `cabrona chingada gilipollas pendeja pendejo pollas putas putos tetas`,
    crude: `ano bicho boba bobo cajeta carajo ching* chocha chocho chucha concha cuca desnud* droga
      maric* orto paja panocha pedo pija pinche pinga pito rabo tonta tonto`,
    fragments: `bolud caga cago chich chupa coge coje cojon cono culer estupid folla gilipo guevon
      hostia huevon joda jode jodi joto maldit mama matar mear mierd moco mongol nalga orgia pelotud
      perra pezon picha pis poronga ramera viola`,
    subjects: `jod* coño cabr[oó]n* cag* (bol|pelot)uda (hue|güe)v[oó]n* mariquita imbécil(es)?
      estúpid[ao] co[gj](e|er|en|o|a|ió|id[ao]|iendo) pijo pico papaya bollo chaqueta
      mat(ar|a|an|ó|anza) muert[aeo] morir mueren? asesin* cadáver(es)? suicid* tumba guerra arma
      pistola rifle fusil(es)? bala bomba espada puñal(es)? dispar[ao]\\p{L}? tortur* horca ahorc*
      esclav* alcohol* vino cerveza licor(es)? ron tequila borrach* tabaco cigarr(o|illo) fumar
      cocaína marihuana apuesta casino sex[ou]* novi[ao] amante enamor* bes(o|ar) dios(a|es)?
      iglesia misa rezar diablo demonio infierno virgen`,
  },
};

export type ScreenedLanguage = keyof typeof RUDE_WORDS;

export function rudeWords(
  groups: (keyof Groups)[],
  languages: ScreenedLanguage[] = ['en', 'es'],
): string[] {
  return languages.flatMap((language) =>
    groups.flatMap((group) => RUDE_WORDS[language][group].match(/\S+/g) ?? []),
  );
}

export const SWEARING_GROUPS = ['inNoName', 'swearing', 'unsplit', 'unstretched'] as const;

/** French, German, Portuguese and Ukrainian, without their accents. Only word searches read them. */
const OTHER_FRAGMENTS = `baise batard bite branl chatte chier conne connard couille cul encul fdp foutre garce
  merde negre nique pede putain pute salaud salop zizi
  arsch fick fotze furz hure kack kanake mose mongo muschi neger nutte pimmel scheis schlampe schwul spast wichs
  bicha boceta bosta buceta bunda cacete caralho corno cuzao foda fode merda peido piroca porra punheta viado xota
  бля гівн дупа жоп лайно муда підар підор пизд сран срак сука хуе хуи хуя`;

/** What a run of letters must not spell by chance. */
export const RUDE_SPELLINGS = [
  ...rudeWords([...SWEARING_GROUPS, 'crude', 'fragments']).map((word) => word.replace('*', '')),
  ...OTHER_FRAGMENTS.split(/\s+/),
];
