import { useEffect, useState } from "preact/hooks";

/**
 * What a service says to a request, asked again whenever the request changes. Until it answers, the answer before stands
 * if it was about the same `subject`.
 */
export function useService<Request, Answer>(
  subject: string,
  request: Request | undefined,
  serve: (request: Request) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ subject: string; answer: Answer }>();
  useEffect(() => {
    let isWanted = true;
    const keep = (answer: Answer): void => void (isWanted && setKnown({ subject, answer }));
    if (request !== undefined) void serve(request).then(keep);
    return () => {
      isWanted = false;
    };
  }, [subject, JSON.stringify(request)]);
  return request !== undefined && known?.subject === subject ? known.answer : undefined;
}
