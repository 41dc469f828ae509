/** Planted, to show that the check of the floor can fail. */
export const planted = [[1].toSpliced(0, 1), URL.canParse("")];
