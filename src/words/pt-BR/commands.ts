import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Paciência Scorpion',
  today: 'As partidas de hoje, suas estrelas e sua posição na semana',
  play: {
    about: 'Comece uma partida de Scorpion',
    deal: 'O número de um jogo ou o código de um desafio',
    difficulty: 'A dificuldade do jogo; sua escolha fica salva',
    anyDifficulty: 'Aleatório (pode não ter solução)',
    private: 'Só você vê a mesa',
    together: 'Uma só mesa para todo mundo deste canal jogar',
  },
  resume: 'Volte a uma partida que você não terminou',
  puzzle: {
    about: 'Resolva um final de partida em poucos toques',
    level: 'De 1 a 7; em branco, acompanha seu rating',
    daily: 'Jogue os cinco quebra-cabeças de hoje, iguais para todo mundo',
    number: 'O número de um quebra-cabeça, que é igual para todo mundo',
  },
  daily: {
    about: 'Encare o jogo de hoje, igual para todo mundo, ou veja a classificação',
    standings: 'Veja a classificação de hoje e dos dias anteriores, sem jogar',
  },
  challenge: {
    about: 'Desafie alguém, ou todo mundo aqui, no mesmo jogo',
    friend: 'Quem desafiar; em branco, todo mundo',
    deal: 'O número de um jogo, se você quiser escolher',
    difficulty: 'A dificuldade do jogo; em branco, médio ou mais',
    closes: 'Defina um prazo; se você não escolher ninguém, vira um torneio com pódio',
    terms: { hour: 'Em uma hora', day: 'Em um dia', 'three-days': 'Em três dias', week: 'Em uma semana' },
  },
  leaderboard: {
    about: 'Veja quem lidera o ranking deste servidor',
    by: 'O critério do ranking',
    period: 'Qual período contar',
  },
  stats: {
    about: 'Veja estrelas, vitórias, sequências, melhores tempos e armadilhas evitadas',
    player: 'De quem são as estatísticas neste servidor; em branco, as suas',
  },
  history: 'Analise ou repita suas partidas e jogue os diários que deixou passar',
  settings: 'Mude o visual da mesa, o idioma, as jogadas automáticas e quem vê suas partidas',
  help: 'Leia as regras, os botões e algumas táticas',
  forget: 'Apague deste bot suas partidas, vitórias e configurações',

  admin: 'Gerencie o Scorpion neste servidor',
  setup: {
    about: 'Configure o post do dia e os cargos, ou veja como está tudo',
    channel: 'O canal principal, que recebe um post por dia',
    hour: 'A hora do post, de 0 a 23, no fuso do bot; 0 é meia-noite e meia',
    ping: 'Um cargo sem permissões que os membros podem pegar para receber o aviso do post do dia',
    champion: 'Um cargo sem permissões para quem fez mais pontos na semana passada',
    quiet: 'Fora do canal principal, as respostas são privadas',
    language: 'O idioma do post do dia, dos desafios e das mesas em grupo',
  },
  season: {
    about: 'Encerre a temporada e comece outra, após confirmar',
    undo: 'Desfaça a temporada atual e continue a anterior',
  },
  remove: 'Tire alguém dos rankings e das classificações deste servidor',
  restore: 'Devolva aos rankings e às classificações uma pessoa removida',
  wins: 'Liste as vitórias ranqueadas de alguém aqui e anule ou restaure uma',
  player: 'A pessoa',
};
