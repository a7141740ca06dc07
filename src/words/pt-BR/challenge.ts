import type { Words } from '../index.ts';
import { placeOf, played } from './format.ts';
import { deed } from './results.ts';

const challenger = (name?: string): string => (name === undefined ? 'Alguém' : `**${name}**`);

export const challenge: Words['challenge'] = {
  toFriend: ({ name, mention }) => `⚔️ ${challenger(name)} desafia ${mention ?? 'outra pessoa'}!`,
  toAll: ({ name }) => `⚔️ ${challenger(name)} desafia todo mundo!`,
  unwinnable: 'Este jogo não tem solução, então encaixe o máximo de cartas e depois desista.',
  undecided: 'Este jogo talvez não tenha solução. Se empacar, desista, e valem as cartas que você encaixou.',
  chosen: 'Quem desafiou escolheu o jogo, então talvez já o conheça.',
  closes: ({ when }) => `Aberto até ${when}.`,
  hasClosed: 'Este torneio terminou.',
  toBeat: ({ result }) => `Marca a bater: ${result}`,
  playAnywhere: ({ code }) => `Jogue de qualquer servidor ou DM: \`/scorpion play deal:${code}\``,
  rules:
    'Fica na frente quem tem mais estrelas; depois, menos recuos e menos tempo. Para quem desistiu, valem as cartas encaixadas.',
  guests: 'Para remover um visitante, use o ID dele em `/scorpion-admin remove`:',

  askToPost: ({ deal }) =>
    `O Jogo #${deal} não tem solução, então não postei o desafio. Se você postar assim mesmo, vence quem encaixar mais cartas.`,
  below: 'O desafio está logo abaixo.',
  postInHome: ({ channel }) =>
    `Neste servidor se joga em ${channel}, então ninguém veria um desafio aqui. Poste lá.`,
  postedAlready: 'Esse desafio já foi postado.',
  postedIn: ({ channel }) => `Esse desafio já foi postado em ${channel}.`,
  sendCode:
    'Copie esse post e mande para alguém jogar com o código. Você fica sabendo do resultado no seu próximo comando.',

  unknownCode: 'Não conheço desafio com esse código. Confira se digitou certo ou cole o post inteiro.',
  shownIn: {
    here: ({ name }) =>
      `Se jogar, você aparece como **${name}**, com seu avatar, no post do desafio aqui, e para todo mundo que jogar.`,
    server: ({ name }) =>
      `Se jogar, você aparece como **${name}**, com seu avatar, no servidor onde o desafio foi postado, e para todo mundo que jogar.`,
    dm: ({ name }) =>
      `Se jogar, você aparece como **${name}**, com seu avatar, na DM onde o desafio foi postado, e para todo mundo que jogar.`,
  },
  handicaps: {
    repeat:
      'Você já conhece este jogo, então sua vitória ficaria atrás de todas as de primeira tentativa sem dica.',
    erased:
      'Você já tinha jogado este antes de apagar seus dados, então a partida ficaria fora da classificação.',
    removed:
      'Um admin do servidor do desafio tirou você da classificação, então esta partida ficaria de fora.',
    voided:
      'Um admin do servidor do desafio anulou sua vitória neste jogo, então esta partida ficaria fora da classificação.',
  },

  finished: ({ name, result }) => `🏁 **${name}** ${deed(result)}.`,
  rank: ({ rank, of }) => `Ficou em ${placeOf(rank, of)}.`,
  beat: ({ one, other }) => `🏆 **${one}** venceu **${other}**!`,
  tied: ({ one, other }) => `🤝 **${one}** e **${other}** empataram.`,
  timedOut: ({ name }) =>
    name === undefined
      ? '⏰ O tempo acabou, e ninguém terminou o duelo.'
      : `⏰ O tempo acabou, e só **${name}** terminou o duelo.`,
  yourRank: ({ rank, of }) => `Você ficou em ${placeOf(rank, of)}.`,
  resultGone: 'Este resultado não vale mais.',
  askWho: 'Quem você quer desafiar neste jogo?',
  pickFriend: 'Escolha alguém',
  yoursToPlay: 'Seu desafio foi postado. Jogue quando quiser.',
  yourTurn: ({ mention }) => `Sua vez, ${mention}.`,
  news: ({ title }) => `📬 Tem novidade em um desafio (${title}):`,
  rematchOffered: ({ name }) => `📬 ${challenger(name)} quer revanche!`,
  podium: ({ name }) =>
    name === undefined ? '🏁 Um torneio terminou.' : `🏁 O torneio de **${name}** terminou.`,
  nobodyFinished: 'Ninguém foi até o fim.',
  played: ({ count }) => `${played(count)}. As análises estão liberadas.`,

  buttons: {
    accept: 'Aceitar',
    play: 'Jogar',
    everyone: 'Todo mundo',
    rematch: 'Revanche',
    postAnyway: 'Postar assim mesmo',
    playAnyway: 'Jogar assim mesmo',
  },
};
