import type { Words } from '../index.ts';

export const commands: Words['commands'] = {
  scorpion: 'Paciência Scorpion',
  today: 'As partidas de hoje, suas estrelas e sua posição na semana',
  play: {
    about: 'Comece uma partida de Scorpion',
    deal: 'O número de um jogo ou o código de um desafio',
    difficulty: 'A dificuldade do jogo com solução; sua escolha fica salva',
    anyDifficulty: 'Aleatório (pode não ter solução)',
    private: 'Só você vê a mesa',
    together: 'Uma só mesa para todo mundo deste canal jogar',
  },
  resume: 'Poste aqui de novo sua partida em andamento',
  puzzle: {
    about: 'Resolva um final de partida em poucos toques',
    level: 'De 1 a 7; em branco, acompanha seu rating',
    daily: 'Os cinco de hoje, iguais para todo mundo',
    number: 'O número de um quebra-cabeça, que é igual para todo mundo',
  },
  daily: {
    about: 'Encare o jogo de hoje, igual para todo mundo, ou veja a classificação',
    standings: 'Só ver a classificação de hoje e dos dias anteriores',
  },
  challenge: {
    about: 'Desafie alguém, ou todo mundo aqui, no mesmo jogo',
    friend: 'Quem desafiar; em branco, qualquer pessoa',
    deal: 'O número de um jogo, que tem as mesmas cartas para todo mundo',
    difficulty: 'A dificuldade do jogo, se você não der um número; se omitida, no mínimo médio',
    closes: 'Transforme em torneio: o jogo fica em segredo até o fim, quando sai o pódio',
    terms: { hour: 'Em uma hora', day: 'Em um dia', 'three-days': 'Em três dias', week: 'Em uma semana' },
  },
  leaderboard: {
    about: 'Veja quem lidera o ranking deste servidor',
    by: 'O que conta; se omitido, vitórias ranqueadas, ou pontos se houver cargo de campeão',
    period: 'Se omitido, desde sempre ou a temporada; com cargo de campeão e sem outra opção, esta semana',
  },
  stats: {
    about: 'Veja estrelas, vitórias, sequências, melhores tempos e armadilhas evitadas',
    player: 'De quem são as estatísticas neste servidor; em branco, as suas',
  },
  history: 'Analise ou repita suas partidas e jogue os diários que deixou passar',
  settings: 'Baralho de quatro cores, mesa compacta, jogadas automáticas, partidas privadas, idioma e mais',
  help: 'As regras, os botões e algumas táticas',
  forget: 'Apague deste bot suas partidas, vitórias e configurações',

  admin: 'Gerencie o Scorpion neste servidor',
  setup: {
    about: 'Configure o post do dia e os cargos, ou veja como está tudo',
    channel: 'O canal principal, que recebe um post por dia',
    hour: 'A hora desse post e do aviso, de 0 a 23, no fuso do bot',
    ping: 'Um cargo sem permissões que os membros podem pegar para receber o aviso desse post',
    champion: 'Um cargo sem permissões para quem fez mais pontos na semana passada',
    quiet: 'Fora do canal principal, as respostas são privadas',
    language: 'O idioma do post do dia, dos desafios e das mesas em grupo',
  },
  season: {
    about: 'Encerre a temporada e comece outra, após confirmar',
    undo: 'Em vez disso, desfazer a temporada atual',
  },
  remove: 'Tire alguém do ranking deste servidor',
  restore: 'Devolva ao ranking uma pessoa removida',
  wins: 'Liste as vitórias ranqueadas de alguém aqui e anule ou restaure uma',
  player: 'A pessoa',
};
