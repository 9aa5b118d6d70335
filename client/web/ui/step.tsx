import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface StepProps {
  title: string;
  detail: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that explains itself in a dialog before anything happens. */
export function Step({ title, detail, primary, children }: StepProps): VNode {
  const opener = (open: () => void): VNode => (
    <Button kind={primary ? "button primary" : "button"} onClick={open}>
      {title}
    </Button>
  );
  return (
    <Dialog title={title} opener={opener}>
      {() => (
        <>
          <p>{detail}</p>
          {children}
        </>
      )}
    </Dialog>
  );
}
