import { fold } from '@/engine/letters';

/** Model-written. Each is a whole word, with or without a plural's ending, and `*` is any ending. */
const BLOCKED = {
  fr: `merd* putain pute con conne connard* connasse salop* encul* chier chiant* chiotte cul bite
    couille nichon nique* baise* bordel foutre pédé gouine nègre bougnoule bâtard* débile idiot*
    imbécile crétin* stupide caca pipi pisse* zizi fesse chatte pénis vagin sein sex* porn* nu nue
    viol violer tue tuer tué* mort morte mourir meur* assassin* cadavre suicid* tortur* pendu guerre
    arme fusil pistolet bombe épée poignard esclav* nazi* alcool* vin bière ivre* tabac cigar* fumer
    drogue* casino amant* dieu église prier diable démon enfer`,
  de: `schei(ß|ss)* arsch* fick* fotze hure* nutte schlampe wichs* pimmel muschi titte kack* piss*
    furz* kotz* bums* geil* schwuchtel neger* zigeuner* spast* missgeburt idiot* blöd* doof* dumm*
    penis vagina busen sex* porn* nackt* vergewaltig* töte* tot tote* tod* sterb* stirbt *mord*
    mörder* leiche* folter* galgen krieg kriege waffe gewehr* pistole bombe* schwert* dolch sklav*
    nazi* hitler alkohol* wein bier schnaps betrunken* tabak zigar* rauchen droge kasino gott kirche
    beten teufel* dämon* hölle`,
  pt: `merda bosta porra caralho put[ao] fod* cu cuzão bunda buceta boceta xoxota piroca pica pau
    pinto rola rabo saco cacete viad* veado bicha sapatão crioul* corno otári* babaca idiota imbecil
    estúpid* retardad* cag* mij* peid* cocô xixi pênis vagina teta sex[ou]* porn* nua? pelad[ao]
    transa transar gozar estupr* matar? matou mort[aeo] morre* assassin* cadáver* suicíd* tortur*
    forca guerra arma revólver pistola fuzil bomba espada escrav* nazi* álcool vinho cerveja cachaça
    pinga bêbad* tabaco cigarro fumar droga maconha cassino amante deus igreja rezar diabo demônio
    inferno`,
};

/** Three letters or more, then the longest ending of a diminutive, noun, verb or plural. */
const ENDINGS = {
  fr: /^(.{3,}?)(?:ettes?|ations?|ements?|eu(?:r|se)s?|ages?|ant|ent|[ei]r|e?e?s?|x)$/,
  de: /^(.{3,}?)(?:chen|lein|ung(?:en)?|erin|e?st|e[mnrst]?|[nst])$/,
  pt: /^(.{3,}?)(?:z?inh[ao]s?|acao|acoes|[aei]dora?|(?:eir|ad|id)[ao]s?|[aei]ndo|[aei]r|[ae]m|[aeo]s?|s)$/,
};

interface TextRules {
  stem: (word: string) => string;
  isFit: (text: string) => boolean;
}

export function textRules(language: keyof typeof BLOCKED): TextRules {
  const anyWord = BLOCKED[language].split(/\s+/).join('|').replaceAll('*', '\\p{L}*');
  const plural = language === 'de' ? 'n' : 's';
  const blocked = new RegExp(`(?<!\\p{L})(${anyWord})${plural}?(?!\\p{L})`, 'iu');
  return {
    stem: (word) => fold(word).replace(ENDINGS[language], '$1'),
    isFit: (text) => !blocked.test(text),
  };
}
