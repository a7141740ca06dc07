import type { Words } from '../index.ts';

export const transport: Words['transport'] = {
  oneMoment: 'Um momento…',
  unseen:
    'Só você vê isso: aqui o Discord deixa privadas as minhas respostas para você. Um admin pode me adicionar a este servidor ou liberar **Usar aplicativos externos** e **Enviar mensagens** para você neste canal. Ou tente em outro canal ou numa DM em grupo.',
  undelivered:
    'Minha resposta pode não ter chegado ao Discord, mas o que você fez está salvo. Toque de novo ou use `/scorpion resume`.',
  fault: 'Algo deu errado do meu lado. Tente de novo ou use `/scorpion resume`.',
};
