// The playground's own page, around the bot's messages.
import type { Name } from '../values.ts';

type Command = { readonly command: string };
type Option = { readonly option: string };

export const playground = {
  /** These go to the browser as they are, so none of them can take a value. */
  page: {
    title: 'Local playground',
    about: 'The real bot, talking to a stand-in Discord on this computer. No token, no account.',
    playingAs: 'Playing as',
    roles: 'Your roles',
    tools: 'Places, languages and examples',
    place: 'Place',
    language: 'Language',
    skipDay: 'Skip to next day',
    typeSlash: 'Type / for commands',
    welcome: 'Welcome to the playground',
    invitation: 'Play here as you would in Discord. Switch players to try it with company.',
    waiting: 'Waiting for the bot…',
    beenHere: 'Been here before?',
    gamesKept: 'A restart empties the chat, but your games are kept.',
    messages: 'Messages',
    command: 'Command',
    send: 'Send',
    sending: 'Sending command…',
    post: 'Post',
    used: 'used',
    aControl: 'a control',
    edited: '(edited)',
    onlyYou: 'Only you can see this',
    dismiss: 'Dismiss message',
    enlarge: 'Enlarge',
    enlarged: 'Enlarged image',
    close: 'Close',
    select: 'Make a selection',
    clear: 'Clear',
    notACommand: 'That is not a command that you can use here. Type / to see them all.',
    noResponse: 'The application did not respond',
    failed: 'This interaction failed',
    stopped: 'The playground has stopped. Games are kept, and this page reconnects when it starts again.',
  },
  places: {
    first: 'First server',
    second: 'Second server',
    group: 'Group DM',
  },
  examples: {
    together: 'Play together',
    challenge: 'Post a challenge',
    puzzle: 'Try a puzzle',
    setUp: 'Set up the day’s post',
  },
  start: ({ command }: Command) => `Start with ${command}`,
  resume: ({ command }: Command) => `Continue with ${command}`,
  sendAs: ({ name }: Name) => `Send a command as ${name}`,
  replyTo: ({ name }: Name) => `Reply to ${name}`,
  thinking: ({ name }: Name) => `${name} is thinking…`,
  noOptions: ({ command }: Command) => `${command} takes no options.`,
  nameOptions: ({ options }: { options: string }) => `Start each value with its option: ${options}`,
  chooseValue: ({ option, choices }: Option & { choices: string }) =>
    `Choose a value for ${option}: ${choices}.`,
  giveValue: ({ option }: Option) => `Give ${option} a value, or leave it out.`,
  required: ({ option }: Option) => `The option "${option}" is required.`,
  invalid: ({ option }: Option) => `That is not a valid value for "${option}".`,
  messageGone: 'That message is gone.',
};
