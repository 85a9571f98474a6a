// pi-mcp-adapter calls a server's tools itself, so Pi's `tool_call` sees only its gateways.
// It asks other extensions before each such call, whichever way the call came.

import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { ADAPTER } from "@toolscope/resolver";
import type { Policy } from "./policy.ts";

interface ApprovalRequest {
  serverName: string;
  prefixedToolName: string;
  claim: (decide: () => "deny") => boolean;
}

/** A call that the rules allow is not claimed, so the adapter's own approvals still apply to it. */
export function guardAdapterCalls(pi: ExtensionAPI, policy: Policy): void {
  pi.events.on(`${ADAPTER}:tool-approval-request`, (data) => {
    const request = data as ApprovalRequest;
    const tool = { name: request.prefixedToolName, source: `mcp:${request.serverName}`, carrier: ADAPTER };
    if (policy.forbids(tool)) request.claim(() => "deny");
  });
}
