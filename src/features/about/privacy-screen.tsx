import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Screen } from '@/shared/screen/screen';
import { Bullets, Panel } from '@/shared/ui/layout';

export function PrivacyScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Screen title={t`Privacy`} layout="narrow">
      <Panel heading={t`What stays on this device`} accent="green">
        <Bullets
          items={[
            t`Your settings, scores and games. They leave only in a backup that you save yourself.`,
            t`Your classes with their names, photos and recorded voices, your packs, and the reports of your homework and rooms. They leave only in a file that you save, encrypted to your key, or as is said below. A class list is never sent with homework.`,
            t`Your key. It is never sent to the server or put in a backup, so nobody can reset it. If you let your browser keep it, it goes wherever your passwords go.`,
            t`What you delete can be brought back for 30 days. Then it leaves this device and your copy for good, the next time that you open Neon Recess.`,
            t`Homework done here keeps the pupil’s name and answers here too, until Erase everything.`,
            t`A slip that is opened here leaves its code and the pupil’s name on this device, until Take me off this device or Erase everything. Whoever has the slip or this device can hand in work as that pupil.`,
            t`There are no accounts, adverts or analytics. If you sign in as staff, a cookie remembers that for 12 hours, or until you sign out. Signing out with no connection leaves one that cancels it.`,
            t`A server may have a proxy in front, which sets the cookie neon-recess-process. It keeps you on the same part of the server, says nothing about you, and goes when the browser closes.`,
          ]}
        />
      </Panel>
      <Panel heading={t`What leaves it`}>
        <Bullets
          items={[
            t`What you write in Contact us goes to the site’s owner through EmailJS, when you press Send.`,
            t`If the owner has turned on online words, WordsAPI is asked for a word or its meaning. It is told nothing about you but your network address, and you can turn this off in Settings.`,
            t`In a room or a ranked game, your nickname, student, answers and score go to the server that this page came from, and so do the words that a host takes from a pack. Shared scores stay there. In Who is this?, the server hears only which shape was right.`,
            t`In a room you may also give your own name, or the one on your slip. It is encrypted on this device so that only the host can read it, in the report. The server holds it, unread, until the room closes.`,
            t`Each open page gives the server a random number, so that it gets only its share of the school’s limits. A reload makes a new one.`,
            t`A link to a challenge or a pack holds its words, and goes only where you send it.`,
            t`A short link to a pack puts its words and pictures on the server for 20 weeks. The pictures of homework stay there as long, or until it is deleted, and those of a room for two days at most. They are not encrypted: the server can read them, and so can anyone with the link or the code.`,
            t`Homework’s title, words and options go to the server that this page came from, or into its link if there is none. Anyone who has the link or the code can read them. The name of its class and group is in the link, and reaches the server only encrypted, unless it is also in the title.`,
            t`For each pupil with a slip, the server keeps a list of their homework, with no pupil’s name in it, for 20 weeks after it was last sent. It is encrypted to that slip, as is any work that is set for one pupil alone, but for its pictures. The server sees its size, when it is fetched and your network address.`,
            t`When you finish homework, your name and answers are encrypted on this device so that only your teacher can read them. The server sees when a result came, its size and your network address. It takes results for 20 weeks, and deletes them 400 days after that, or when the teacher deletes the homework.`,
            t`A profile that you send to a teacher, with your name, photo, recordings and how to say the name, is encrypted in the same way. The server deletes it once the teacher has dealt with it, or else 400 days after the code stops working. The teacher may keep it with the class, show it in games and give it to others in a class file.`,
            t`If you choose to keep a copy on the server, your classes, photos, recordings, packs, homework and results go there, encrypted on this device with your key. The server sees how large each part is, when it changes and your network address. It keeps the copy until you delete it under Your data: Erase everything clears only this device.`,
            t`Encryption does not stop someone giving another’s name, or the site’s owner changing the site’s code. A typed code trusts the server to hand over the teacher’s own key; a link or a QR code checks it.`,
            t`The share icons are plain links. Those sites hear nothing until you press one.`,
          ]}
        />
      </Panel>
    </Screen>
  );
}
