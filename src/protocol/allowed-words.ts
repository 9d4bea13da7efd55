/**
 * The only words that are taken from WordsAPI. Model-written: the bundled English words and other
 * common ones, less those that are widely used as a slur or in a sexual sense.
 */
export const ALLOWED_WORDS: readonly string[] =
  `aardvark abacus abbreviate ability able aboard about above abroad absence absent absolute absolutely
absorb abundant academic academy accelerate accent accept acceptable access accident accidental
accompany accomplish according accordion account accountant accumulate accuracy accurate ache
achieve achievement acorn acquaintance acre acrobat acronym across act action active activity actor
actress actual actually adapt add addition additional address adjacent adjective adjust admiral
admiration admire admission admit adopt adorable adore advance advanced advantage adventure adverb
advertise advice advise adviser afford afloat afraid after afternoon afterwards again against age
agency agenda agent agile agility ago agree agreement agriculture ahead aid aim air aircraft airline
airplane airport aisle alarm albatross album alert algae algebra algorithm alien alike alive all
allergy alley alligator allow allowance alloy ally almond almost alone along alongside aloud
alphabet already also alter alternate alternative although altitude altogether aluminum always
amateur amaze amazement amazing ambassador amber ambiguous ambition ambulance amethyst among amount
amphibian ample amplify amuse amusement anaconda anagram analysis analyze ancestor anchor ancient
and anecdote angel anger angle angry animal animation ankle anniversary announce announcement annoy
annual anonymous another answer ant antelope antenna anthem anticipate antique antler anxious any
anybody anymore anyone anything anyway anywhere apart apartment apologize apology apostrophe
apparent apparently appeal appear appearance appetite applaud applause apple appliance application
apply appoint appointment appreciate apprentice approach appropriate approval approve approximate
apricot apron aquarium aquatic aqueduct aquifer arcade arch archaeology archery archipelago
architect architecture archive arctic area arena argue argument arid arise arithmetic arm armadillo
armchair armor aroma around arrange arrangement arrival arrive arrow art artery artichoke article
artifact artificial artist artistic ash ashore aside ask asleep asparagus aspect assemble assembly
assign assignment assist assistance assistant associate association assume assure asteroid astonish
astronaut astronomy athlete athletic atlas atmosphere atoll atom attach attempt attend attendance
attention attic attitude attract auction audience audio audition auditorium aunt aurora authentic
author automatic automobile autumn available avalanche avenue average avocado avoid await awake
award aware away awesome awful awhile awkward axis axle baby back backbone background backpack
backstage backstroke backward backyard bacon bacteria bad badge badger badly badminton bag bagel
baggage baguette bait bake baker bakery balance balcony ballad ballerina ballet balloon ballot
ballroom bamboo band bandage banister banjo bank banker banner banquet barber barely bargain barge
bark barley barn barnacle barometer barrel barrier base baseball basement basic basically basil
basin basis basket basketball bass bat batch bath bathroom bathtub baton batter battery bay bazaar
beach beacon bead beak beam bean bear beard beautiful beauty because become bed bedroom bedtime bee
beech beehive beet beetle before begin beginner beginning behalf behave behavior behind beige being
belief believe bell belong beloved below belt bench bend beneath benefit berry beside besides best
better between beverage beware bewilder beyond bicycle big bike bilingual bill billboard billiards
billion bin bind binoculars biography biology biplane birch bird birth birthday biscuit bison bit
bite bitter bizarre blackberry blackbird blackboard blacksmith blade blame bland blank blanket blaze
blazer blend blender bless blessing blimp blink bliss blizzard block bloom blossom blouse blue
blueberry blueprint bluff blunder blur blush board boast boat bobsled boil boisterous bold bolt bond
bonfire bonnet bonus book bookcase booklet bookmark bookshelf bookstore boomerang boost boot booth
border bored boring born borrow boss botanist both bother bottle bough boulder boulevard bounce
bound boundary bouquet bow bowl bowling boxer brace bracelet bracket braid brain brake bramble bran
branch brand brass brave bravery bread break breakfast breath breathe breeze brick bride bridge
bridle brief briefcase briefly bright brilliant brim bring brisk bristle brittle broadcast broccoli
brochure broken bronze brooch brook broom broth brother brow brownie browse brunch brush bubble
bucket buckle bud buddy budget buffalo buffet bugle build builder building bulb bulk bulldog
bulldozer bulletin bumblebee bunch bundle bungalow bunk buoy buoyant burden bureau burger burn
burrow burst bus business bustle busy but butler butter buttercup butterfly button buy buyer buzz
buzzard buzzer bye bypass cab cabbage cabin cabinet cable caboose cactus cadet cafeteria cage cake
calcium calculate calculation calculator calendar calf call caller calligraphy calm calorie camel
camera camouflage camp campaign camper campfire campus can canal canary cancel candidate candle
candy cane canoe canopy canteen canvas canyon cap capable capacity cape capital capsule captain
caption capture car caramel caravan carbon card cardboard cardigan cardinal care career careful
carefully careless caretaker cargo caribou caricature carnation carnival carnivore carol carousel
carp carpenter carpet carriage carrier carrot carry cart cartilage carton cartoon cartwheel carve
cascade case cash cashew cashier casserole cassette cast castle casual cat catalog catalyst
catamaran catapult catch catcher category cater caterpillar catfish cathedral cattle cauliflower
cause caution cautious cave cavern cavity cease cedar ceiling celebrate celebration celebrity celery
cell cellar cello cement census cent center centipede central century ceramic cereal ceremony
certain certainly certificate chain chair chairman chalk challenge chamber chameleon champion
championship chance chandelier change channel chant chaos chapel chapter character charades charcoal
charge chariot charisma charity charm charming chart charter chase chat chatter chauffeur cheap
check checkers checkmate checkup cheddar cheek cheer cheerful cheese cheesecake cheetah chef
chemical chemist chemistry cherish chess chestnut chew chicken chief child childhood chili chill
chilly chime chimney chimpanzee chin chinchilla chip chipmunk chirp chisel chlorophyll chocolate
choice choir choose chop chord chore chorus chowder chrome chromosome chronicle chrysalis chuckle
chunk churn cicada cinema cinnamon circle circuit circular circulate circumstance circus citizen
citrus city civic civil civilization claim clamp clan clap clarify clarinet clarity clash clasp
class classic classical classify classmate classroom clatter clause claw clay clean cleaner clear
clearing clearly clerk clever click client cliff climate climb climber cling clinic clip clipboard
cloak clock clockwise clockwork clog close closely closet cloth clothes clothing cloud cloudy clove
clover clown club clue clump clumsy cluster clutch clutter coach coal coarse coast coastal coaster
coastline coat coax cobbler cobra cobweb cocoa cocoon cod code coffee coil coin coincidence colander
cold coleslaw collaborate collage collapse collar colleague collect collection collector college
collide collie collision colony color colorful colossal colt column comb combination combine
comeback comedian comedy comet comfort comfortable comic comical comma command commander commence
comment commerce commercial commission commit committee common commotion communicate community
commute commuter compact companion company compare comparison compartment compass compassion compete
competent competition competitor complain complaint complete completely complex complicate
complicated compliment component compose composer composition compost compound comprehend compromise
compulsory compute computer conceal concentrate concept concern concert conclude conclusion concrete
condense condition condor conduct conductor cone conference confess confetti confidence confident
confirm conflict confuse confused confusion congratulate connect connection conquer conscience
conscious consequence conservation conserve consider considerate consist consistent console
consonant conspicuous constant constantly constitution construct construction consult consume
consumer contact contagious contain container contemplate content contest contestant context
continent continue continuous contour contract contradict contrary contrast contribute contribution
control convenient convention conversation convert convertible convey convince convoy cook cookie
cool cooler cooperate cooperation coordinate cope copper copy coral cord core cork corn corner
cornfield corporation corral correct correction correspond corridor cosmic cosmos cost costume cot
cottage cotton couch cough could council counsel counselor count countdown counter countless country
countryside county coupon courage courier course court courteous courtesy courtyard couscous cousin
cove cover cowboy coyote cozy crab cradle craft craftsman cramp cranberry crane crash crate crater
crave crawl crayon creak crease create creation creative creativity creator creature credit creek
crepe crescendo crescent crest crevice crew crib cricket crimson crisis crisp criterion critic
critical croak crochet crocodile croissant crooked crop croquet cross crossing crossroads crossword
crouch crowd crown crucial crumb crumble crumple crunch crunchy crust cry crystal cub cube cubicle
cuckoo cucumber cue cuff cuisine cultivate cultural culture cunning cup cupboard cupcake curator
curb cure curiosity curious curl curling curly currant currency current currently curriculum curry
cursor curtain curve cushion custard custom customer cut cute cutlery cycle cycling cyclist cyclone
cylinder cymbal dad daffodil daily dainty dairy daisy dam damage damp dance dancer dandelion danger
dangerous dare daring dark darkness darling dart dash dashboard data database date daughter dawdle
dawn day daybreak daydream daylight daytime dazzle deadline deal dear debate debris debt debut
decade decathlon decay decent decide deciduous decimal decipher decision deck declare decline decode
decorate decoration decoy decrease dedicate deduce deed deep deeply deer defeat defend defender
defense define definite definitely definition defrost defy degree delay delegate delete deli
deliberate delicate delicious delight delightful deliver delivery delta deluxe demand democracy
demonstrate den denim denominator dense density dent dental dentist deny depart department departure
depend dependable deposit depot depth deputy descend descent describe description desert deserve
design designer desk desktop despite dessert destination destiny detach detail detect detective
detergent determine detour develop development device devise devote devour dew diagonal diagram dial
dialect dialogue diameter diamond diary dice dictionary diesel diet differ difference different
difficult difficulty dig digest digestion digit digital dignity dilemma diligent dill dime dimension
diminish dimple dine diner dinghy dingo dinner dinosaur dip diploma diplomat direct direction
directly director directory dirt disagree disappear disappoint disaster disc discard discipline
disconnect discount discover discovery discus discuss discussion disguise dishwasher disk dislike
dismantle dismay dismiss dispatch display dispute dissolve distance distant distinct distinguish
distract distribute district disturb ditch dive diver diverse divide division dizzy dock doctor
document documentary dodge dodo doe dog doll dollar dolphin domain dome domestic domino dominoes
donate donation done donkey doodle door doorbell doorknob doorstep doorway dorm dormant dormitory
dose dot double doubt dough doughnut dove down downhill download downpour downstairs downstream
downtown doze dozen draft dragon dragonfly drain drama dramatic drape draw drawbridge drawer drawing
dream dreamer dreary drench dress dresser dressing dribble drift driftwood drink drip drive driver
driveway drizzle drone droop drop droplet drought drowsy drum drummer drumstick dry dryer dual duck
duckling duct due duet dugout dull dumpling dune dungeon duo duplicate durable duration during dusk
dust dusty duty duvet dwell dwelling dwindle dye dynamic dynamo dynasty each eager eagle ear earlier
early earn earnest earring earth earthquake earthworm ease easel easily east eastern eat eavesdrop
ebb eccentric echo eclipse ecology economic economy ecosystem ecstatic edge edible edit edition
editor educate education eel eerie effect effective efficient effort egg eggplant eggshell eight
eighteen eighth eighty either elaborate elastic elbow elder eldest elect election electric
electrical electrician electricity electron electronic elegant element elementary elephant elevate
elevator eleven elf eligible eliminate elk ellipse elm eloquent else elsewhere elusive embark
embassy ember emblem embroidery emerald emerge emergency emotion empathy emperor emphasis emphasize
empire employ employee employer empress empty emu enable enamel enchant enclose encore encounter
encourage encyclopedia end endeavor ending endless endurance endure energetic energy engage engine
engineer engineering engrave enhance enigma enjoy enjoyable enlarge enormous enough enrich enroll
ensure enter enterprise entertain enthusiasm entire entirely entrance entrepreneur entry envelope
environment envy enzyme epic episode equal equality equally equation equator equestrian equinox
equip equipment equivalent era erase eraser erosion errand error erupt eruption escalator escape
especially essay essence essential establish estate esteem estimate estuary eternal eternity
etiquette evaluate evaporate eve even evening event eventually ever evergreen every everybody
everyday everyone everything everywhere evidence evident evolution evolve ewe exact exactly
exaggerate exam examine example excavator exceed excel excellent except exception excess exchange
excited excitement exciting exclaim exclude excursion excuse exercise exhale exhaust exhausted
exhibit exhibition exist existence exit exoplanet expand expansion expect expedition expense
expensive experience experiment expert explain explanation exploration explore explorer export
express expression exquisite extend extension extent exterior external extinct extra extract
extravagant extreme extremely eye eyebrow eyelash eyelid eyesight fable fabric fabulous face
facility fact factor factory faculty fade fail faint fair fairground fairly faith faithful fake
falcon fall false falter fame familiar family famous fan fanfare fang fantastic far fare farewell
farm farmer farmhouse farmland farther fascinate fashion fast fasten fate father fatigue faucet
fault favor favorite fawn fear fearless feast feat feather feature federal fee feed feedback feel
feeling fellow felt fence fencing fender fern ferocious ferret ferry fertile festival festive fetch
fever few fiasco fiber fiction fiddle fidget field fierce fiery fiesta fifteen fifth fifty fig
figure figurine file fill film filter fin final finale finally finance financial finch find fine
fingernail fingerprint fingertip finish fir fire firefighter firefly fireplace firewood fireworks
firm first fish fisherman fishing fit fitness five fix fizz fjord flag flair flake flame flamingo
flannel flap flare flashlight flask flat flatten flatter flavor flaw flawless flea flee fleece fleet
flex flexible flick flicker flight flimsy flint flipper float flock flood floor flop floral florist
floss flounder flour flourish flow flower flu fluctuate fluent fluffy fluid fluke flurry flute
flutter fly foal foam focus foe fog foggy foil fold folder foliage folk folklore follow follower
following fond font food foot football foothill footnote footpath footprint footstep footwear for
forage forbid force forearm forecast forehead foreign foresee forest forever forge forget forgetful
forgive fork forklift form formal format formation former formula fort forth fortnight fortress
fortunate fortunately fortune forty forum forward fossil foster found foundation founder fountain
four fourteen fourth fowl foyer fraction fragile fragment fragrance fragrant frail frame framework
frank frantic fray freckle free freedom freely freeway freeze freezer freight freighter frenzy
frequency frequent fresh freshwater fret friction fridge friend friendly friendship fright frighten
frill fringe fritter from front frontier frost frosting frosty froth frown frozen frugal fry fuel
fulfill full fully fumble fun function fund fundamental fungus funnel funny fur furious furnace
furnish furniture furrow further fury fuse fuselage fusion fuss fussy futile future fuzzy gadget
gain gala galaxy gale gallant gallery galley gallon gallop game gander gap garage garbage garden
gardener gargle gargoyle garland garlic garment garnish gas gasoline gasp gate gateway gather
gathering gauge gauze gaze gazebo gazelle gear gecko gel gelatin gem gemstone gene general generally
generate generation generator generosity generous genetic genie genius genre gentle gentleman gently
genuine geography geologist geology geometry geranium gerbil germ germinate gesture geyser ghost
giant gift gifted gigantic giggle gill gimmick gingerbread giraffe gist give given glacier glad
glade gladiator gladly glance glare glass glaze gleam glee glide glider glimmer glimpse glint
glisten glitter global globe gloom gloomy glorious glory gloss glossary glossy glove glow glucose
glue glum gnat gnaw gnome goal goalie goalkeeper goat goblet goblin goggles gold golden goldfish
golf golfer gondola gone gong good goodbye goodness goodwill goose gopher gorge gorgeous gossip
gourd gourmet govern government governor gown grab grace graceful gracious grade gradual gradually
graduate graduation graffiti grain gram grammar grand grandchild grandfather grandma grandmother
grandpa grandparent grandson granite granola grant grape grapefruit grapevine graph graphite grasp
grass grasshopper grassland grate grateful gratitude gravel gravity gravy gray graze grease great
greatly greed greedy green greenhouse greet greeting greyhound grid griddle grill grime grin grip
grit grizzly groan grocer grocery groove grotto grouch ground groundhog group grove grow growl grown
growth grub grudge gruff grumble grumpy grunt guacamole guarantee guard guardian guava guess guest
guidance guide guideline guild guitar guitarist gulf gull gullible gully gulp gum guppy gurgle guru
gust gutter guy gym gymnasium gymnast gymnastics habit habitat haddock haiku hail hair hairbrush
haircut hairdresser hairpin half halftime halfway halibut hall hallway halo halt halve ham hamburger
hamlet hammer hammock hamper hamster hand handbag handball handbook handful handkerchief handle
handlebar handmade handout handrail handshake handsome handstand handwriting hangar hanger happen
happily happiness happy harbor hardly hardship hardware hardy hare harmless harmonica harmony
harness harp harsh harvest haste hasty hat hatch hatchet haul haunt haven hawk hay haystack hazard
haze hazel hazelnut hazy headache headband heading headlight headline headphone headquarters heal
health healthy heap hear hearing heart heartbeat hearth hearty heat heater heath heather heave
heaven heavily heavy hectic hedge hedgehog heed heel hefty height heir heirloom helicopter helium
hello helm helmet help helper helpful hem hemisphere hen hence herald herbal herbivore herd here
heritage hermit hero heroic heroine heron herring hers herself hesitate hexagon hey hibernate hiccup
hickory hidden hide hideout high highland highlight highly highway hike hiker hilarious hill
hillside hilltop him himself hinder hinge hint hip hippo hippopotamus hire his hiss historian
historic historical history hitch hive hoard hoarse hoax hobby hockey hoist hold holder holiday
hollow holly hologram home homeland homemade homesick homestead hometown homework honest honestly
honesty honey honeybee honeycomb honk honor honorable hood hoof hook hoop hoot hop hope hopeful
hopefully hopscotch horizon horizontal horn hornet horse horseback horseshoe hose hospital
hospitality host hostel hotel hound hour hourglass hourly house household housework hover hovercraft
how however howl hub huddle hue hug huge hull hum human humane humanity humble humid humidity
hummingbird hummus humor humorous hunch hundred hunger hungry hunt hunter hurdle hurl hurricane
hurry husband hush husk husky hut hutch hyacinth hybrid hydrant hydrofoil hydrogen hyena hygiene
hymn hyphen hypothesis ice iceberg icebreaker icicle icing icon icy idea ideal identical identify
identity idiom idle idol igloo ignite ignore iguana illness illuminate illusion illustrate
illustration image imaginary imagination imagine imitate imitation immaculate immediate immediately
immense immerse immune impact impartial impatient imperial imply import importance important
impossible impress impression impressive imprint improve improvement improvise impulse inch incident
incline include income incomplete incorrect increase incredible incubator indeed independence
independent index indicate indigo indirect individual indoor indoors industrial industry inertia
inevitable infant infinite infinity inflate influence inform informal information ingenious
ingredient inhabit inhabitant inhale inherit initial initiative ink inkling inland inlet inn inner
inning innocent innovation input inquire inquiry inquisitive inscription insect insert inside
insight insist inspect inspection inspector inspiration inspire install instance instant instantly
instead instinct institute institution instruct instruction instructor instrument insulation
insulator insurance intact intake integer integrity intellect intelligence intelligent intend
intense intent intention interact intercept intercom interest interested interesting interfere
interior intermission internal internet interpret interpreter interrupt intersection interval
interview into intrepid intricate intrigue introduce introduction intuition invent invention
inventor inventory invest investigate investment invincible invisible invitation invite invoice
involve inward iodine iris iron irony irregular irrigate island islander isle isolate issue isthmus
italic itch item itinerary itself ivory ivy jackal jacket jackpot jagged jaguar jam janitor jar
jargon jasmine jaunt javelin jaw jay jazz jealous jeans jeep jelly jellyfish jersey jest jester jet
jetty jewel jeweler jewelry jiffy jigsaw jingle jockey jog jogger join joke joker jolly jolt jot
journal journalist journey joust jovial joy joyful joyous jubilant jubilee judge judgment judo
juggle juggler juice jukebox jumble jumbo jump jumper junction jungle junior juniper jury just
justice justify kale kaleidoscope kangaroo karate kayak kazoo kebab keel keen keep keeper keepsake
kelp kennel kernel kestrel ketchup kettle key keyboard keyhole keynote keypad kick kickoff kid
kidney kiln kilogram kilometer kilt kimono kin kind kindergarten kindle kindly kindness kinetic king
kingdom kingfisher kiosk kit kitchen kite kitten kiwi knack knapsack knead knee kneecap kneel knight
knighthood knit knock knoll knot know knowledge known knuckle koala lab label labor laboratory
labyrinth lace lack lacrosse ladder ladle lady ladybug lag lagoon lair lake lamb lamp lamppost lance
land landing landlord landmark landscape landslide lane language lanky lantern lap lapel lapse
laptop larder large largely lark larva lasagna laser lasso last lasting latch late lately later
latest lather latitude latter lattice laugh laughter launch laundry laurel lava lavender lavish law
lawful lawn lawyer layer layout lazy lead leader leadership leaf leaflet leafy league leak lean leap
learn learner learning lease leash least leather leave lecture ledge ledger leek leeway left
leftover leg legacy legal legend legendary legible legion leisure lemon lemonade lemur lend length
lengthy lenient lens lentil leopard leotard leprechaun less lessen lesson let lethargic letter
lettuce level lever liable liberty librarian library license lichen licorice lid lie life lifeboat
lifeguard lifelike lifeline lifelong lifestyle lifetime lift liftoff light lighten lighter
lighthouse lightly lightning lightweight likable like likely likeness likewise lilac lily limb
limber lime limelight limerick limestone limit limousine line linen liner linger lining link
linoleum lint lion lioness lip liquid list listen listener liter literal literally literary
literature litter little live livelihood lively liver livestock living lizard llama loaf loan lobby
lobster local locate location lock locker locket locksmith locomotive locust lodge lodging loft
lofty log logbook logic logical logo lollipop lone lonely long longitude look lookout loom loop
loophole loosen lopsided lose loss lost lot lotion lotus loud loudly loudspeaker lounge lovable
lovely low lower lowland loyal loyalty lozenge luck luckily lucky luggage lukewarm lull lullaby
lumber lumberjack luminous lump lunar lunch luncheon lunchtime lung lunge lurch lure lurk lute
luxurious luxury lynx lyre lyric macaroni macaroon macaw machine machinery mackerel made maestro
magazine magenta magic magical magician magma magnet magnetic magnetism magnificent magnify
magnitude magnolia magpie mahogany mail mailbox mailman main mainland mainly maintain maintenance
maize majestic majesty major majority maker makeshift makeup mall mallard mallet malt mammal mammoth
manage management manager manatee mandolin mane maneuver manger mango mangrove mankind mannequin
manner manor mansion mantel mantis mantle manual manufacture manuscript many map maple marathon
marble marbles march mare margarine margin marigold marina marine mariner marionette maritime mark
marker market marketplace marlin marmalade marmot maroon marquee marriage marrow marry marsh marshal
marshmallow marsupial marvel marvelous marzipan mascot mash mask mason masquerade mass massive mast
masterpiece mastery mat match matchbox material math mathematics matter mattress maximum may maybe
mayonnaise mayor maze meadow meal mean meander meaning meaningful meantime meanwhile measure
measurement meatball mechanic mechanical mechanism medal medallion meddle media median medic medical
medicine medieval meditate medium medley meek meerkat meet meeting megaphone melancholy mellow
melody melt membership membrane memento memo memoir memorable memorial memorize memory menagerie
mend mention mentor menu meow merchandise merchant mercury mercy mere merely merge meringue merit
mermaid merry mesh mess message messenger messy metal metallic metaphor meteor meteorite meter
method meticulous metric metro metronome metropolis microbe microchip microphone microscope
microwave midair midday middle midnight midst midsummer midway midweek might mighty migrate
migration mild mile mileage milestone milk milkshake milky mill millennium miller millet milligram
millimeter million millionaire millipede mime mimic mind mindful mine miner mineral mingle miniature
minimal minimize minimum minister minivan mink minnow minor mint minus minute miracle miraculous
mirage mirror mirth mischief mischievous miser mishap mislead misplace miss missing mission misspell
mist mistake mistaken mister mistletoe misty mitt mitten mix mixer mixture moat mobile moccasin mock
mode model modem moderate modern modest modify module moisture molar molasses mold mole molecule
mollusk molten mom moment momentary momentum monarch monarchy monastery money mongoose monitor monk
monocle monologue monopoly monorail monotonous monsoon monster month monthly monument monumental
mood moody moon moonbeam moonlight moor moose mop moped moral morale more moreover morning morsel
mortar mortgage mosaic mosquito moss most mostly motel moth mother motif motion motionless motivate
motivation motive motor motorbike motorcycle motorist motorway motto mound mountain
mountaineer mourn mouse mousetrap mousse mouth mouthful mouthpiece movable move movement movie mow
mower mozzarella much mud muddle muddy muffle muffler mug muggy mulberry mulch multiple multiply
multitude mumble mummy munch municipal mural murky murmur muscle muse museum mush mushroom music
musical musician musk muskrat mussel must mustache mustang mustard muster musty mutter mutual muzzle
myriad myself mysterious mystery mystify myth mythical mythology name namely namesake nanny nap
napkin narrate narration narrative narrator narrow narwhal nation national nationality nationwide
natural naturalist naturally nature nautical naval navigate navigation navigator navy near nearby
nearly neat neatly nebula necessary necessity neck necklace necktie nectar nectarine need needle
needless negative neglect negotiate neigh neighbor neighborhood neither neon nephew nerve nervous
nest nestle net netball nettle network neuron neutral neutron never nevertheless new newborn
newcomer newly news newsletter newspaper newsstand newt next nibble nice nicely niche nickel
nickname niece nifty night nightfall nightgown nightingale nightly nightmare nimble nine nineteen
ninety ninja ninth nitrogen noble nobody nocturnal nod noise noisy nomad nominate nominee nonchalant
none nonfiction nonsense nonstop noodle nook noon nor normal normally north northeast northern
northwest nose nostalgia nostalgic nostril nosy not notable notation notch note notebook notepad
noteworthy nothing notice noticeable notify notion nougat noun nourish nourishment novel novelist
novelty novice now nowadays nowhere nozzle nucleus nudge nugget nuisance numb number numeral
numerator numerous nurse nursery nurture nutcracker nutmeg nutrient nutrition nutritious nutshell
nylon oak oar oasis oat oath oatmeal obedience obedient obelisk obey object objection objective
obligation oblige oblivious oblong oboe obscure observant observation observatory observe observer
obsolete obstacle obstruct obtain obvious obviously occasion occasional occupant occupation occupy
occur ocean ocelot octagon octave octopus odd oddly odds ode odometer odor odyssey off offer office
officer official offshore offside offspring often ogre oil oily ointment okay okra old olive omelet
omen omit omnivore once one oneself ongoing onion online onlooker only onset onto onward onyx ooze
opal opaque open opener opening openly opera operate operation operator opinion opossum opponent
opportunity oppose opposite opposition optical optician optimism optimist optimistic option optional
oracle orange orangutan orator orb orbit orca orchard orchestra orchid ordeal order orderly ordinary
ore oregano organic organism organist organization organize organizer origami origin original
originally oriole ornament ornate osmosis osprey ostrich other otherwise otter ought ounce our ours
ourselves out outback outburst outcome outcry outdated outdo outdoor outdoors outer outfield outfit
outgoing outgrow outlast outlaw outlet outline outlook outnumber outpost output outright outrun
outset outshine outside outskirts outsmart outspoken outstanding outward outweigh outwit oval
ovation oven over overall overboard overcast overcoat overcome overdue overflow overgrown overhaul
overhead overhear overjoyed overland overlap overload overlook overnight overpass overrule overseas
oversee oversight oversleep overtake overtime overture overturn overview overwhelm owe owl own owner
ownership oxide oxygen oyster ozone pace pacify pack packet pact pad paddle paddock padlock page
pageant pagoda pail painless paint paintbrush painter painting pair pajamas pal palace palate pale
palette palindrome pallet palm pamper pamphlet pan pancake panda pane panel panic panorama panther
pantomime pantry papaya paper paperback paperweight paperwork paprika papyrus parable parachute
parade paradox paragraph parakeet parallel paramedic paraphrase parasol parcel parchment pardon
parent parenthesis parish park parka parking parkway parliament parlor parody parrot parsley parsnip
part partial participant participate particle particular partition partly partner partnership
partridge party pass passage passageway passenger passerby passport password past pasta paste pastel
pastime pastry pasture pat patch patchwork patent path pathway patience patient patio patriot patrol
patron patter pattern pause pave pavement pavilion paw pawn pay payment payroll pea peace peaceful
peach peacock peak peanut pear pearl peat pebble pecan peck peculiar pedal peddler pedestal
pedestrian pedigree peek peel peer peg pelican pellet pelt pen penalty pencil pendant pendulum
penguin peninsula penknife pennant penniless penny pension pensive pentagon pentathlon peony people
pep pepper peppermint pepperoni perceive percent percentage perception perch percussion perennial
perfect perfection perfectly perform performance performer perfume perhaps peril perilous perimeter
periscope perk perky permafrost permanent permission permit perpetual perplex persevere persimmon
persist persistent person personal personality personally personnel perspective persuade persuasion
persuasive pessimist pest pester pestle pesto petal petition petrol petroleum petty petunia pew
pewter phantom pharaoh pharmacist pharmacy phase pheasant phenomenon philosopher philosophy phoenix
phone phonics photo photocopy photograph photographer photography phrase physician physicist physics
pianist piano piccolo pick picnic picture picturesque pie pier pigeon piglet pigment pigtail pike
pile pilgrim pillar pillow pillowcase pilot pin pinball pincer pinch pine pineapple pink pinnacle
pinpoint pint pinwheel pioneer pipeline piper piranha pirate pirouette pistachio piston pit pitch
pitcher pitchfork pitfall pity pivot pixel pixie pizza placard place placement placid plaid plain
plainly plan plane planet planetarium plank plankton planner plant planter plaque plasma plaster
plastic plate plateau platform platinum platter platypus plausible play player playful playground
playhouse playoff playpen playroom playtime playwright plaza plea plead pleasant please pleased
pleat pledge plentiful plenty pliable pliers plight plod plop plot ploy pluck plucky plug plum
plumage plumber plumbing plume plummet plunge plunger plural plus plush plywood poach pocket pod
podium poem poet poetic poetry point pointer pointless poise polar police policeman policy polish
polite political politician politics polka poll pollen pollinate pollute pollution polo polyester
polygon pomegranate poncho pond ponder pontoon pony ponytail poodle pool poor popcorn poplar poppy
popular popularity population porcelain porch porcupine pore porpoise porridge port portable portal
porter portfolio porthole portion portrait portray pose posh position positive possess possession
possibility possible possibly possum post postage postal postcard poster postman postmark postpone
postscript posture potato potential pothole potion potluck potter pottery pouch poultry pounce pour
pout powder power powerful practical practically practice prairie praise prance prank prawn pray
prayer preach precarious precaution precede precinct precious precipice precise precisely precision
predator predecessor predicament predict predictable prediction preface prefer preferable preference
prefix preheat prehistoric preliminary prelude premier premiere premise premium preparation prepare
preposition preschool prescribe prescription presence present presentation presently preservation
preserve preside president press pressure prestige presume pretend pretty pretzel prevail prevent
prevention preview previous previously prey price priceless prickle prickly pride primary primate
prime primer primrose prince princess principal principle print printer printout prior priority
prism pristine privacy private privilege prize probability probable probably probe problem procedure
proceed process procession processor proclaim prod prodigy produce producer product production
productive profession professional professor proficient profile profit profitable profound program
programmer progress prohibit project projection projector prologue prolong prom promenade prominent
promise promising promote promotion prompt prone prong pronoun pronounce proof prop propel propeller
proper properly property prophecy proportion proposal propose proprietor prose prospect prosper
prosperity prosperous protagonist protect protection protective protector protein protest protocol
proton prototype protractor proud prove proverb provide provider province provision prow prowess
prowl proximity prudent prune pry psalm psychology public publication publicity publish publisher
puck pucker pudding puddle puffin pull pulley pullover pulp pulsar pulse puma pumice pumpkin pun
punchline punctual punctuate punctuation puncture pungent pup pupa pupil puppet puppeteer puppy
purchase pure puree purely purify purity purple purpose purr purse pursue pursuit push put putt
putter putty puzzle pylon pyramid python quack quadrant quadruple quail quaint quake qualify quality
qualm quandary quantity quantum quarantine quarrel quarry quart quarter quarterback quarterly
quartet quartz quay queasy quench query quest question queue quibble quiche quick quicken quickly
quicksand quiet quietly quill quilt quince quintet quip quirk quirky quit quite quiver quiz quota
quotation quote quotient rabbit raccoon race racer racetrack racket radar radiance radiant radiate
radiator radio radish radius raffle raft rafter rag ragged rail railing railroad railway rain
rainbow raincoat raindrop rainfall rainstorm rainy raise raisin rally ramble ramp rampart ranch
rancher random range ranger rank rap rapid rapidly rapport raptor rare rarely rarity rascal rash
raspberry rate rather rating ratio ration rational rattle rattlesnake raven ravenous ravine ravioli
raw ray razor reach react reaction read reader readily reading ready real realistic reality realize
really realm reap reappear rearrange reason reasonable reassure rebate rebel rebound rebuild recall
recap recede receipt receive receiver recent recently reception receptionist recess recipe recital
recite reckless reckon reclaim recline recognition recognize recollect recommend reconcile
reconsider record recorder recount recover recovery recreation recruit rectangle rectangular recur
recycle redeem reduce reduction redwood reed reef reel refer referee reference refill refine reflect
reflection reflex reform refraction refrain refresh refreshment refrigerator refuel refuge refund
refusal refuse regain regal regard regardless regatta regiment region regional register regret
regular regularly regulate regulation rehearsal rehearse reign rein reindeer reinforce reject
rejoice rejoin relate related relationship relative relatively relax relaxation relay release relent
relentless relevant reliable relic relief relieve relish relive relocate reluctant rely remain
remainder remark remarkable rematch remedy remember remind reminder reminisce remnant remodel
remorse remote removal remove render renew renewable renovate renown rent rental reopen repair repay
repeat repel repetition replace replacement replay replenish replica reply report reporter represent
reprint reptile republic reputation request require requirement rerun rescue research researcher
resemblance resemble resent reservation reserve reservoir reset reside residence resident residue
resign resilient resin resist resistance resolute resolution resolve resonate resort resource
resourceful respect respectful respective respond response responsible rest restart restaurant
restful restless restore restrict result resume retail retain retell rethink retina retire
retirement retort retrace retreat retrieve retriever return reunion reunite reuse reveal revenue
reverse review revise revision revival revive revolution revolve reward rewind rewrite rhapsody
rhino rhinoceros rhombus rhubarb rhyme rhythm rhythmic rib ribbon rice rich riches rickety rickshaw
ricochet rid riddle rider ridge ridiculous rift rig right rightful rigid rigorous rind ring
ringleader ringmaster rink rinse rip ripe ripen ripple rise risk risky risotto ritual rival rivalry
river riverbank riverside rivet road roadblock roadside roadway roam roar roast robe robin robot
robotic robust rock rocker rocket rocky rodent rodeo rogue role roll roller roof rooftop rook rookie
room roommate roomy roost rooster rope rose rosebud rosemary rosette roster rosy rotate rotation
rotor rough roughly round roundabout route routine rove rover row rowboat rowdy rowing royal royalty
rubbish rubble ruby rucksack rudder rude ruffle rug rugby rugged ruin rule ruler rumble rummage
rumor run rung runner running runway rural rush rust rustic rustle rusty rye sachet sad saddle sadly
sadness safari safe safeguard safely safety saffron saga sage sail sailboat sailing sailor saint
sake salad salamander salami salary sale salesman salmon salon salsa salt saltwater salty salute
salvage same sample sanctuary sand sandal sandbag sandbank sandbox sandpaper sandpiper sandstone
sandstorm sandwich sandy sanitary sap sapling sapphire sarcasm sardine sari sash satchel satellite
satin satire satisfactory saturate sauce saucepan saucer sauna saunter savanna save savings savor
savory savvy saw sawdust sawmill saxophone say saying scaffold scaffolding scald scale scallop scalp
scamper scan scanner scant scar scarce scarcely scare scarecrow scared scarf scarlet scary scatter
scavenger scenario scene scenery scenic scent scepter schedule scheme scholar scholarship school
schoolwork schoolyard schooner science scientific scientist scissors scoff scold scone scoop scoot
scooter scope scorch scoreboard scorn scorpion scour scout scowl scramble scrap scrapbook scrape
scratch scrawl scream screech screen screenplay screwdriver scribble scribe scrimmage script scroll
scrub scruffy scrumptious scrutinize scuba scuff scuffle sculpt sculptor sculpture scurry scuttle
sea seabed seabird seafood seagull seahorse seal seam seamless seaplane seaport search searchlight
seashell seashore seasick seaside season seasonal seasoning seat seaweed secluded second secondary
secondhand secrecy secret secretary section sector secure security sedan sediment see seed seedling
seek seem seep seesaw segment seismic seize seldom select selection self selfish selfless sell
seller semester semicircle semicolon semifinal seminar senate senator send senior sensation sense
sensible sensitive sensor sentence sentiment sentinel sentry separate separation sequel sequence
sequin sequoia serenade serene serenity sergeant serial series serious seriously sermon serpent
serve server service serving sesame session set setback setting settle settlement settler setup
seven seventeen seventh seventy several severe sew shabby shack shade shadow shady shake shaky shall
shallow shampoo shamrock shanty shape shard share shark sharp sharpen sharpener shatter shave shawl
she sheaf shear shed sheen sheep sheepdog sheepish sheer sheet shelf shell shellfish shelter
shepherd sherbet sheriff shield shift shilling shimmer shin shingle shiny ship shipment shipshape
shipwreck shipyard shirt shiver shoal shock shoe shoebox shoelace shoemaker shop shopkeeper shopper
shopping shore shoreline short shortage shortbread shortcake shortcut shorten shorthand shortly
shorts shortstop should shoulder shout shove shovel show showcase showdown shower showroom shred
shrewd shriek shrill shrine shrink shrivel shrub shrug shudder shuffle shun shut shutter shuttle
shuttlecock shy sibling side sideline sidestep sidewalk sideways siege siesta sieve sift sigh sight
sightseeing sign signal signature significant signify signpost silence silent silhouette silicon
silk silkworm silky sill silly silo silt silver silverware similar similarity simile simmer
simplicity simplify simply simulate simultaneous since sincere sincerely sincerity sing singer
single singular sink sip sir siren sister sit site sitter situation six sixteen sixth sixty size
sizzle skate skateboard skater skeleton skeptical sketch skewer ski skid skier skill skilled skillet
skillful skim skin skip skipper skit skull sky skylark skylight skyline skyscraper slab slack slalom
slam slate sled sledge sleek sleep sleepless sleepy sleet sleeve sleigh slender sleuth slice slick
slide slight slightly slim slime sling slingshot slink slip slipper slippery slither sliver slogan
sloop slosh slot sloth slouch slowly sludge slug sluggish slumber slump slurp slush sly small smart
smash smear smell smile smirk smith smock smog smoke smoky smolder smooth smoothie smoothly smudge
smug snack snag snail snake snap snapshot snare snarl sneak sneaker sneaky sneer sneeze snicker
sniff sniffle snip snippet snooker snoop snooze snore snorkel snout snow snowball snowboard
snowdrift snowdrop snowfall snowman snowmobile snowplow snowshoe snowstorm snowy snug snuggle soak
soap soapy soar sob soccer sociable social society sociology sock socket soda sodium sofa soft
softball soften softly software soggy soil solar soldier sole solely solemn solid solidarity
solitaire solitary solitude solo soloist solstice soluble solution solve solvent somber sombrero
some somebody someday somehow someone somersault something sometime sometimes somewhat somewhere son
sonar sonata song songbird songwriter sonic sonnet soon soot soothe sophomore soprano sorbet
sorcerer sore sorrow sorry sort soul sound soundproof soundtrack soup sour source south southeast
southern southwest souvenir sovereign soy soybean spa space spacecraft spaceship spacious spaghetti
span spaniel spar spare spark sparkle sparkler sparrow sparse spatter spatula speak speaker spear
spearmint specialist specialize specially specialty species specific specify specimen speck speckle
spectacle spectacular spectator spectrum speculate speech speechless speed speedboat speedometer
speedy spell spellbound spelling spend sphere spherical sphinx spice spicy spider spill spin spinach
spinal spindle spine spinner spiral spire spirit spite splash splatter splendid splendor splice
splint splinter split splurge spoil spoke spoken spokesman sponge sponsor spontaneous spoof spooky
spool spoonful spore sport sportsman spot spotless spotlight spouse spout sprain sprawl spray spread
spreadsheet spree sprig spring springboard springtime sprinkle sprinkler sprint sprinter sprite
sprocket sprout spruce spry spud spur sputter spy squabble squad squadron squall squander square
squash squat squawk squeak squeaky squeal squeeze squid squiggle squint squire squirrel stability
stable stack stadium staff stage stagecoach stagger stagnant stain stainless stair staircase stairs
stairway stake stalactite stalagmite stale stalemate stall stallion stamina stammer stamp stampede
stance stand standard standby standpoint standstill stanza staple stapler star starboard starch
stardom stardust stare starfish stark starlight starling starry start starter startle state stately
statement statesman static station stationary stationery statistic statue stature status staunch
stay steadfast steadily steady steak stealth steam steamboat steamer steamroller steamship steed
steel steep steeple steer stellar stem stencil step stepladder stereo sterling stern stethoscope
stew steward stick sticker sticky stifle still stilt sting stingray stingy stink stir stirrup stitch
stoat stock stockade stockpile stoke stomach stomp stone stony stoop stop stopover stopper stopwatch
storage store storehouse storeroom stork storm stormy story storybook storyteller stout stove stow
stowaway straggle straight straighten strain strainer strait strand strange stranger strap strategic
strategy straw strawberry stray stream streamer streamline street streetcar strength strengthen
strenuous stress stretch stretcher strict strictly stride strike striker striking string stripe
striped strive stroll stroller strong stronghold strongly structure strudel struggle strum strut
stub stubble stubborn stuck student studio studious study stuffing stuffy stumble stump stun
stunning stunt stupendous sturdy sturgeon style stylish stylist stylus suave subdue subheading
subject sublime submarine submerge subscribe subscription subsequent subside substance substantial
substitute subtitle subtle subtract subtraction suburb suburban subway succeed success successful
succession successor succinct succulent such suction sudden suddenly suds suede suffice sufficient
suffix sugar sugary suggest suggestion suit suitable suitcase suite sulfur sulk sulky sullen sultan
sum summarize summary summer summertime summit summon sun sunbathe sunbeam sunburn sundae sundial
sundown sunflower sunglasses sunken sunlight sunlit sunny sunrise sunscreen sunset sunshine suntan
super superb superficial superhero superior superlative supermarket supernatural supernova
supersonic superstar superstition supervise supervisor supper supple supplement supplier supply
support supporter supportive suppose supposed supreme sure surely surf surface surfboard surfer
surfing surge surgeon surgery surname surpass surplus surprise surprising surrender surround
surroundings survey surveyor survival survive survivor sushi suspect suspend suspense suspension
suspicion suspicious sustain swagger swamp swan swap swarm swat sway sweat sweater sweatshirt sweep
sweeper sweet sweeten sweetheart sweetly sweetness swell swelter swerve swift swiftly swim swimmer
swimming swimsuit swipe swirl switch switchboard swivel swoop sword swordfish sycamore syllable
syllabus symbol symbolic symbolize symmetrical symmetry sympathetic sympathize sympathy symphony
symptom synchronize synonym synopsis syntax synthetic syrup system systematic tab tabby table
tablecloth tablespoon tablet tabletop tack tackle tact tactful tactic tactical tadpole taffy tag
tail tailgate tailor tailwind take taken takeoff tale talent talented talisman talk talkative tall
tally talon tambourine tame tamper tan tandem tang tangent tangerine tangible tangle tango tangy
tank tanker tantrum tap tape taper tapestry tapioca tapir tar tarantula tardy target tariff tarmac
tarnish tarp tartan task tassel taste tasteful tasteless tasty tattered taut tawny tax taxi taxicab
tea teach teacher teaching teacup teak teal team teammate teamwork teapot tear teardrop tearful
teaspoon technical technician technique technology tectonic teddy tedious tee teem teenage teenager
teeter telegram telegraph telepathy telephone telescope televise television tell teller temper
temperament temperate temperature tempest template temple tempo temporary ten tenacious tenant tend
tendency tender tendon tendril tennis tenor tense tension tent tentacle tentative tenth tepid term
terminal terminology termite tern terrace terrain terrapin terrarium terrestrial terrible terribly
terrier terrific territory test testify testimony tether text textbook textile texture than thank
thankful thanks thanksgiving that thatch thaw the theater theatrical their them theme themselves
then theorem theory therapy there thereafter therefore thermal thermometer thermos thermostat
thesaurus these thesis they thicken thicket thickness thimble thin thing think thinker thinking
third thirst thirsty thirteen thirty this thistle thorn thorny thorough thoroughly those though
thought thoughtful thousand thread threadbare three threshold thrice thrift thrifty thrill thriller
thrive throne throng throttle through throughout throw thud thumb thumbnail thumbtack thump thunder
thunderbolt thunderstorm thus thwart thyme tiara tick ticket tickle ticklish tidal tidbit tide tidy
tie tier tiger tight tighten tightly tightrope tigress tile till tiller tilt timber time timeless
timeline timely timer timetable timid timing tin tinder tinfoil tinge tingle tinsel tint tiny tip
tiptoe tire tired tireless tiresome tissue titan titanium title toad toadstool toast toaster
toboggan today toddle toddler toe toenail toffee tofu toga together toggle toil token tolerance
tolerant tolerate toll tomato tomcat tome tomorrow ton tonal tone tongs tonic tonight tonsil too
toolbox toot tooth toothache toothbrush toothpaste toothpick top topaz topic topical topping topple
topsoil torch tornado torque torrent torrential tortilla tortoise tot total totally tote totter
toucan touchdown touchline tough toughen tour tourism tourist tournament tousle tow toward towel
tower towering town township toy trace track trackless tract traction tractor trade trademark trader
tradition traditional traffic trail trailblazer trailer train trainee trainer training trait
trajectory tram trample trampoline trance tranquil transaction transcribe transcript transfer
transform transformer transistor transit transition translate translation translator translucent
transmit transmitter transparent transplant transport trapdoor trapeze trapezoid travel traveler
traverse trawl trawler tray tread treadmill treasure treasurer treasury treat treatment treaty
treble tree treetop trek trellis tremble tremendous tremor trench trend trendy trestle trial
triangle triangular triathlon tribune tributary tribute trickery trickle trickster tricky tricycle
trident trifle trill trillion trilogy trim trimming trinket trio trip triple triplet tripod triumph
triumphant trivia trivial troll trolley trombone troop trooper trophy tropic tropical trot
troubadour trouble troublesome trough troupe trousers trout trowel truce truck trucker trudge true
truffle truly trumpet trumpeter trundle trunk trust trustee trustworthy trusty truth truthful try
tryout tsunami tub tuba tube tuber tubular tuck tuft tugboat tuition tulip tumble tumbler tumbleweed
tummy tumult tuna tundra tune tuneful tuner tungsten tunic tunnel turbine turbulence turbulent
tureen turf turkey turmeric turmoil turn turnip turnout turnover turnpike turnstile turntable
turpentine turquoise turret turtle turtleneck tusk tussle tutor tutorial tutu tuxedo twang tweak
tweed tweet tweezers twelfth twelve twentieth twenty twice twiddle twig twilight twin twine twinge
twinkle twirl twist twister twitch twitter two tycoon type typeface typewriter typhoon typical
typically typist ukulele ultimate ultimately ultimatum ultraviolet umbrella umpire unable unafraid
unanimous unaware unbeatable unbeaten unbroken uncanny uncertain unchanged uncle unclear uncommon
uncover undecided undefeated under undercover underdog undergo underground undergrowth underline
underneath underpass understand understood understudy undertake undertow underwater undo undone
unearth uneasy unequal uneven unexpected unfair unfamiliar unfasten unfinished unfold unfortunate
unfriendly unfurl unhappy unharmed unicorn unicycle uniform unify union unique unison unit unite
united unity universal universe university unjust unkind unknown unleash unless unlike unlikely
unlimited unload unlock unlucky unmask unnecessary unofficial unpack unpleasant unplug unravel
unreal unroll unruly unsafe unscramble unseen unselfish unsolved unsteady unsure untangle untidy
untie until untold untrue unused unusual unveil unwell unwilling unwind unwise unwrap upbeat
upbringing upcoming update upgrade upheaval uphill uphold upholstery upkeep uplift upload upon upper
uppermost upright uproar uproot upset upside upstage upstairs upstream upward uranium urban urchin
urgency urgent urn usable usage use useful useless usher usual usually utensil utility utilize
utmost utopia utter utterly vacancy vacant vacate vacation vaccine vacuum vague vain vale valentine
valet valiant valid validate valley valor valuable value valve vampire van vane vanguard vanilla
vanish vanity vanquish vantage vapor variable variation varied variety various varnish varsity vary
vase vast vat vault veer vegan vegetarian vegetation vehicle veil vein velocity velvet velvety
vendor veneer venerable venom vent ventilate venture venue veranda verb verbal verdant verdict verge
verify versatile verse version versus vertebra vertebrate vertex vertical verve very vessel vest
vestibule vet veteran veterinarian veto via viable viaduct vial vibrant vibrate vibration vicinity
victor victorious victory video view viewer viewpoint vigil vigilant vigor vigorous villa village
villager villain vine vinegar vineyard vintage vinyl viola violet violin violinist viper virtual
virtually virtue virtuoso virus visa viscous visibility visible vision visionary visit visitor visor
vista visual visualize vital vitality vitamin vivacious vivid vocabulary vocal vocalist vocation
vogue voice void volatile volcanic volcano vole volley volleyball volt voltage volume voluntary
volunteer voracious vortex vote voter vouch voucher vow vowel voyage voyager vulture wacky waddle
wade wafer waffle waft wag wage wagon wail waist waistcoat wait waiter waitress waive wake waken
walk walker walkway wall wallaby wallet wallow wallpaper walnut walrus waltz wand wander wanderer
wane want warble warbler ward warden wardrobe warehouse warily warm warmly warmth warn warning warp
warranty warren warrior warthog wary wash washable washcloth washer washing waste wastebasket
wasteful watch watchdog watchful watchmaker watchman watchtower water watercolor watercress
waterfall waterfowl waterfront waterlogged watermark watermelon waterproof watershed watertight
waterway watery watt wave wavelength waver wavy wax waxy way wayside wayward weak weaken weakness
wealth wealthy wear weary weasel weather weave weaver web webbed website wedding wedge week weekday
weekend weekly weep weevil weigh weight weightless weighty weir weird welcome weld welder welfare
well west western wet wetland whale wharf what whatever wheat wheel wheelbarrow wheelchair when
whenever where whereabouts whereas wherever whether whey which whichever whiff while whim whimper
whimsical whine whinny whir whirl whirlpool whirlwind whisk whisker whisper whistle whiteboard
whittle who whoever whole wholesale wholesome wholly whom whose why wick wicker wicket wide widely
widen widespread widget width wield wife wig wiggle wild wildcat wildebeest wilderness wildfire
wildflower wildlife wildly will willing willingly willow willpower wilt wily win wince winch wind
windbreak windfall winding windmill window windowpane windowsill windpipe windshield windswept windy
wing wingspan wink winner winning winter wintry wipe wiper wire wireless wiry wisdom wise wisely
wish wishbone wishful wisp wistful wit with withdraw wither withhold within without withstand
witness witty wizard wizardry wobble wobbly woe wok wolf wolverine woman wombat wonder wonderful
wonderland woodchuck wooden woodland woodpecker woodwind woodwork wool woolen woolly word wording
wordplay wordy work workable workbench workbook workday worker workforce working workload workman
workmanship workout workplace worksheet workshop world worldwide worm worn worried worry worse worst
worth worthwhile worthy would woven wrangle wrap wrapper wrapping wrath wreath wreck wreckage wren
wrench wrestle wrestler wrestling wriggle wring wrinkle wrist wristband wristwatch write writer
writing written wrong wry xenon xylophone yacht yak yam yard yardstick yarn yawn yeah year yearbook
yearling yearly yearn yeast yell yelp yes yesterday yet yeti yew yield yodel yoga yogurt yoke yolk
yonder you young youngster your yours yourself youth youthful yucca yummy zany zeal zealous zebra
zenith zephyr zeppelin zero zest zigzag zinc zinnia zip zipper zither zodiac zone zoo zoologist
zoology zoom zucchini`.split(/\s/);
