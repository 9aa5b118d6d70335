import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CodeOwner } from "../../../../shared/protocol/player.ts";
import { deviceCodeIn } from "../../../links.ts";
import { player } from "../../session/me.ts";
import { tellOtherTabs } from "../../session/player.tsx";
import { useRequester } from "../../session/requests.tsx";
import { Button } from "../../ui/button.tsx";
import { Form, Problem, TextField } from "../../ui/fields.tsx";
import { focusIfIdle } from "../../ui/focus.ts";
import { Notice } from "../../ui/notice.tsx";
import { Link, pin, pinned } from "../../ui/router.tsx";
import "./devices.css";

const LONGEST_LINK = 300;

/** Makes this device the player whose code it is given, once it has said whose that is and asked. */
export function JoinPage(): VNode {
  const requester = useRequester();
  const typed = useSignal(location.hash.slice(1) || (pinned().key ?? ""));
  const [owner, setOwner] = useState<CodeOwner>();
  const code = deviceCodeIn(typed.value);
  const ask = async (): Promise<void> => {
    if (code && !requester.isBusy) setOwner(await requester.attempt(player.whose(code)));
  };
  useEffect(() => {
    // The code is taken out of the address bar, from where it might be shared by mistake.
    pin({ key: code }, "/join");
    void ask();
  }, []);
  const join = async (): Promise<void> => {
    if (!(await requester.attempt(player.join(code)))) return setOwner(undefined);
    tellOtherTabs();
    location.replace("/");
  };

  if (owner?.isYou) {
    return (
      <Notice title={t`That code is your own`} art={<Phones />}>
        <p>{t`This device is already you. Use the code on your other device.`}</p>
        <Link class="button primary" to="/">{t`Done`}</Link>
      </Notice>
    );
  }
  if (owner) {
    const { name } = owner;
    const systems = [...new Set(owner.systems)].join(", ");
    return (
      <Notice title={name ? t`Are you ${name}?` : t`Is this code yours?`} art={<Phones />}>
        {systems && <p>{t`The code is from someone who plays on: ${systems}.`}</p>}
        <p>{t`Say yes only if you made it yourself. The rooms, lists and results on this device will be joined with theirs, and their devices will open them all.`}</p>
        <div class="row">
          <Button resting={requester.isBusy} onClick={join}>{t`Yes, that's me`}</Button>
          <Link class="button" to="/">{t`No, go back`}</Link>
        </div>
      </Notice>
    );
  }
  return (
    <Notice title={t`Bring your things here`} art={<Phones />}>
      <p>{t`On your other device, press the cup on the home page, then “Your devices” and “Use Parlour on another device”. Type its code here, or your spare key.`}</p>
      <Form class="stack" onSubmit={ask}>
        <TextField
          exact
          label={t`Code or spare key`}
          text={typed}
          maxLength={LONGEST_LINK}
          inputRef={focusIfIdle}
        />
        <Problem text={requester.problem.value} />
        <button type="submit" class="button primary" aria-disabled={requester.isBusy}>{t`Go`}</button>
      </Form>
    </Notice>
  );
}

function Phones(): VNode {
  return (
    <svg class="phones" viewBox="0 0 120 70" aria-hidden="true">
      <rect x="10" y="10" width="62" height="42" rx="5" />
      <rect x="86" y="18" width="24" height="42" rx="5" />
      <path d="M3 60h76M33 26v1M49 26v1M32 35q9 9 18 0M94 33v1M102 33v1M93 41q5 5 10 0" />
    </svg>
  );
}
