/**
 * What a word search must not spell by chance. Model-written, without accents, and only the shortest
 * form of each word, as every longer one holds it. Barring an innocent word here costs nothing.
 */

const ENGLISH = `abbo abeed abo africoon anal anus arabush arse ass bastard bellend bestial bitch blowjob
  bollock boner boob boonga breast bugger bukkake bum butt chingchong chink clit cock condom coon crap
  cuck cum cunt dago damn deepthroat dick dike dildo doggystyle dong douche dumb dyke ejaculat erotic
  fag fanny fart fcuk felch fellatio fingerbang fisting fuc fuk fuq fvck gangbang gay gook handjob hell
  hentai hitler homo hooker horny idiot incest jap jerk jizz kike kill kkk knob kys labia lesb lube
  masturbat milf minge moron murder naked nazi negro nig nipple nonce nude orgasm orgy paedo paki pedo
  penis perv pimp piss poo porn prick pube pussy queer rape rapist rectum retard scat scrot semen sex
  shag shit slag slut smut spastic spaz sperm spic spunk stfu stupid suck suicid testicle tit tosser
  tranny turd twat ugly vagina vulva wank whore willy wog wop wtf xxx`;

const SPANISH = `ano bicho boba bobo bolud cabron caca caga cago cajeta capullo carajo chich ching chocha
  chocho chucha chupa coge coje cojon concha cono cuca culer culo desnud droga estupid folla gilipo
  guevon hdp hostia huevon imbecil joda jode jodi joto maldit mama mamon maric matar mear mierd moco
  mongol nalga orgia orto paja panocha pedo pelotud pendej pene perra pezon picha pija pinche pinga
  pis pito polla poronga puta puto rabo ramera subnormal sudaca teta tonta tonto verga viola zorra`;

export const RUDE_WORDS: readonly string[] = `${ENGLISH} ${SPANISH}`.split(/\s+/);
