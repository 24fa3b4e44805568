const a =​ 1;
