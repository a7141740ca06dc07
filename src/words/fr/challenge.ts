import type { Words } from '../index.ts';
import { counted, place } from './format.ts';
import { deed } from './results.ts';

const challenger = (name?: string): string => (name === undefined ? 'Quelqu’un' : `**${name}**`);

export const challenge: Words['challenge'] = {
  toFriend: ({ name, mention }) =>
    `⚔️ ${challenger(name)} ${mention === undefined ? 'lance un duel' : `défie ${mention}`}\u00a0!`,
  toAll: ({ name }) => `⚔️ ${challenger(name)} défie tout le monde\u00a0!`,
  unwinnable: 'Cette donne est ingagnable, alors lie un maximum de cartes, puis abandonne.',
  undecided:
    'Cette donne n’est peut-être pas gagnable. Si ça coince, abandonne, et tes cartes liées compteront.',
  chosen: 'La personne qui lance le défi a choisi la donne, et la connaît peut-être.',
  closes: ({ when }) => `Ouvert jusqu’au ${when}.`,
  hasClosed: 'Ce tournoi est clos.',
  toBeat: ({ result }) => `À battre\u00a0: ${result}`,
  playAnywhere: ({ code }) => `Joue-le sur tout serveur ou en MP\u00a0: \`/scorpion play deal:${code}\``,
  rules:
    'En tête, le plus d’étoiles, puis le moins de retours, puis le temps. Les abandons sont départagés aux cartes liées.',
  guests: 'Pour retirer un invité, donne son identifiant à `/scorpion-admin remove`\u00a0:',

  askToPost: ({ deal }) =>
    `La donne #${deal} est ingagnable, je n’ai donc pas publié le défi. Si tu le publies quand même, il se jouera au nombre de cartes liées.`,
  below: 'Le défi est juste en dessous.',
  postInHome: ({ channel }) =>
    `Sur ce serveur, on joue dans ${channel}\u00a0: personne ne verrait un défi ici. Publie-le là-bas.`,
  postedAlready: 'Ce défi a déjà été publié.',
  postedIn: ({ channel }) => `Ce défi a déjà été publié dans ${channel}.`,
  sendCode:
    'Copie ce message à qui tu veux\u00a0: son code permet de jouer la même donne. Tu auras son résultat à ta prochaine commande.',

  unknownCode: 'Je ne connais aucun défi avec ce code. Vérifie-le, ou colle le message entier.',
  shownIn: {
    here: ({ name }) =>
      `Si tu joues, tu apparaîtras sous le nom **${name}**, avec ton avatar, sur le message du défi ici, et pour tous ceux qui y jouent.`,
    server: ({ name }) =>
      `Si tu joues, tu apparaîtras sous le nom **${name}**, avec ton avatar, sur le serveur où le défi a été publié, et pour tous ceux qui y jouent.`,
    dm: ({ name }) =>
      `Si tu joues, tu apparaîtras sous le nom **${name}**, avec ton avatar, dans le MP où le défi a été publié, et pour tous ceux qui y jouent.`,
  },
  handicaps: {
    repeat:
      'Tu connais déjà cette donne\u00a0: ta victoire passerait après tous les premiers essais sans indice.',
    erased:
      'Tu as joué cette donne avant d’effacer tes données\u00a0: cette partie ne figurerait pas dans les résultats.',
    removed:
      'Un admin du serveur de ce défi a retiré ton nom des résultats\u00a0: cette partie n’y figurerait pas.',
    voided:
      'Un admin du serveur de ce défi a invalidé ta victoire sur cette donne\u00a0: cette partie ne figurerait pas dans les résultats.',
  },

  finished: ({ name, result }) => `🏁 **${name}** a ${deed(result)}.`,
  rank: ({ rank, of }) => `${place(rank, of)}.`,
  beat: ({ one, other }) => `🏆 **${one}** a battu **${other}**\u00a0!`,
  tied: ({ one, other }) => `🤝 **${one}** et **${other}** sont à égalité.`,
  timedOut: ({ name }) =>
    name === undefined
      ? '⏰ Le temps est écoulé, et personne n’a terminé le duel.'
      : `⏰ Le temps est écoulé, et personne d’autre que **${name}** n’a terminé le duel.`,
  yourRank: ({ rank, of }) => `Tu termines à la ${place(rank, of)}.`,
  resultGone: 'Ce résultat ne compte plus.',
  askWho: 'Qui veux-tu défier sur cette donne\u00a0?',
  pickFriend: 'Choisis quelqu’un',
  yoursToPlay: 'Ton défi est publié. Joue la donne quand tu veux.',
  yourTurn: ({ mention }) => `À toi, ${mention}.`,
  news: ({ title }) => `📬 Du nouveau sur un défi (${title})\u00a0:`,
  rematchOffered: ({ name }) => `📬 ${challenger(name)} propose une revanche\u00a0!`,
  podium: ({ name }) =>
    name === undefined ? '🏁 Un tournoi est clos.' : `🏁 Le tournoi lancé par **${name}** est clos.`,
  nobodyFinished: 'Personne ne l’a terminé.',
  played: ({ count }) =>
    `${counted(count, { one: 'participation', other: 'participations' })}. Les analyses sont ouvertes.`,

  buttons: {
    accept: 'Accepter',
    play: 'Jouer',
    everyone: 'Tout le monde',
    rematch: 'Revanche',
    postAnyway: 'Publier quand même',
    playAnyway: 'Jouer quand même',
  },
};
