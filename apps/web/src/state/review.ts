import { create } from "zustand";

/** Whether the review is open, and what it must say about how the draft came to be. */
export const useReview = create<{ isOpen: boolean; warnings: string[] }>(() => ({ isOpen: false, warnings: [] }));

export function openReview(warnings: string[] = []): void {
  useReview.setState({ isOpen: true, warnings });
}

export function closeReview(): void {
  useReview.setState({ isOpen: false });
}
