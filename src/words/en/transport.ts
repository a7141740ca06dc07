// What is said when an answer itself goes wrong.

export const transport = {
  oneMoment: 'One moment…',
  unseen:
    'Only you can see that, because Discord keeps my answers to you private here. An admin can add me to this server, or give you **Use External Apps** and **Send Messages** in this channel. You could also try another channel or a group DM.',
  undelivered:
    'My answer may not have got through to Discord, but what you did is saved. Tap again, or use `/scorpion resume`.',
  fault: 'Something went wrong on my side. Try again, or use `/scorpion resume`.',
};
