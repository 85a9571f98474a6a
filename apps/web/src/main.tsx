import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { ErrorBoundary } from "react-error-boundary";
import { Crash } from "./app/crash.tsx";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/labels.css";
import "./ui/overlays.css";
import { queryClient } from "./api/query-client.ts";
import { App } from "./app/app.tsx";

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <ErrorBoundary FallbackComponent={Crash}>
      <App />
    </ErrorBoundary>
  </QueryClientProvider>,
);
