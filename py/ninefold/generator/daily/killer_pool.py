"""The puzzles behind every daily Killer, made by our generator. Any change here would alter past days.

A line has a symbol for each cell. One cell of a cage has its sum, in base 36. The others point the way to it.
"""

KILLERS = (
    # Monday: easy
    """
    8EA<6F9A<^^CD^^^EAC<^^F<3^^9^B^8<^9<^<^G<<FH<B<99<A^E^C9^G<^B^<^^68D^^3DF<^^^A<^^
    A<F9C<78<3>^^DC^N<^H<B^^A^9BL3^^^^6^^^^O<<D^EB^AEC6^^^^D^^^^A<9>^B^^GI<^A<^6<^^8<
    B<K5<8F<9A<^<L^5<^N6<>^8G<F^794<^C^^^^^D<<^8CCM^9H<^^^^^<^J<5<^6D<B^D<C<^4<^B<^E<
    F9<9<A<B<^^CB3H<4EB9^^^EH^^^^B<J^^<974<C^^9<^^O<^^5<DABD^^C86^^^^B<^^^O57<A<9<>^^
    C468<A<BF^^^C<E<^^CED<8D53^^^B<^^^^EAB<C<<D<^^C6DBA<DBB^^^^7<^^^DC<C<9B5^^7<B<^^^
    H7<BH<8<8^E<^39AC^^59<^^^^F7^GF<8<8^^E^D<<6^EE^3<A<^8^^BB9E9<^87^^^^6C<^^7<F<^F<^
    E3<C<9<8D^7F9<EB^^7^^4<^^A<^DA<C6<M<J^D<^9<7^^<8<^9<^9F<FE3<D7^77^^B<^^8^^6<C<E<^
    C<9G<H<<A6<^I^8J<^C<E^8^^6G6D^^^3<^^^^^G<<BDBG3F<8G^^^^^GE^^^5<B>^^C^AA<^B<<^<^E<
    G<37K9<5BEC^^^BG^^^^B<^^^A8^H<7I5<^^8<^^^FHB<AE5<^^^<K^^AG78<6^58^^^89^^^^H<^^^B<
    5F<H<9<B<^F^6A7<^MJ^5^^3C<^^G^7H^9<^^^<^^AK<AI9<G^^5^^^C<^8H^7^^69<^^N^B>^E<5<^<^
    8<A<9<BC<G<7<IN^4I^B9>^^B^^C^^6I^^B^^A^^^6K^4H^CN^^^B^^5^^8<^^H^^B^^5<>^B<^D<5<D<
    D<<59<E<B9<C^ODF<^9B^5^^^5A^^7^^9<^^G<^C<<7D<B6D<CB^9D^^AG^^9^^F>^^^4^9<^8<C<^I<<
    CB<3FA<F<^6<^^AJ<^GF<<^^^A<^<E97F<B588^^^DC^^^^H<^^^H<C<I9N7<<^B>^^^4A<B^<B<^^B<^
    """,
    # Tuesday: easy
    """
    BD<BBG<D9^89^^B>^^I^^B<^B<E^6G4<^7<^^^^G<<7EC84<HF<^^^^8<^6<FC^8I<^87^^A^^H<^^4<^
    D<4<A<DE<B<DI5<^<979^^<D9<^^^5EJ^<D<9<^^^7H6<G<J<^^^637D<^H<C^^^F<6<^^D<A<^6<D<B<
    79<F<D<7<^9<^FF<C7EF<<^6<^^^J<9<^8F<8^AI<<^D^^<^K9<>^BGB>^5I<<^^^B<^EC<86<7<>^D<^
    F<9<9<E<6^ACCD<BD^9^^^5<^^A^P<5<G<<^^^<J<<E<EAB<<G<^<^^B8E<ED6^D^^5<^^^I^B<8<6<>^
    B<JF9487<A>^^^^^8H^B6IE<7^^I^^^H^^GC^6^^^FH^^^^DF^^^9^6C^^<^^^5^^D59EL<^A<^^^^^8<
    L<<F<<8<6B<G<<<HB^9EAE<8^^K^^^6H^E<^8^I^^C^D^^>^9^^7^D^8B^9<^^^D^^H<<<9<^B<J<<B<<
    B4<IDF<99^K>^^5<^^5^<5^L<9<^B6^Q^D<HD^^>^<86^^E<L^C^^85<>^D^C<^DAA<^D<^5^^8<^^H<^
    5GCB<3<H<^^^4B<C<D6<B^H<E^^AH^DM>^5<^^<^^5F<84<E<^^D^^GD^6<E^A<^^<8<^B9AC<A<8<^^^
    E<DD<8<DA46^^6J>^^^^C<^^CG<D<5F<^^5BF8^E<<B^^^^5DB<^B<8<^^H7<C8BG<^^7E^^^^F<>^^7<
    BE<A<B<7<^58A<AA<FI^^F<^H<^^9B^MA3<^^^^4^^CFEAD<^^G^^^^A<6>^88^^F<^4<^^A8<C<C<C<^
    5CEGB<4<9^^^^B99<^ID<<^^F<H^<99<^HA^I8^E<<^^^^^^CB<^I<^5<^6K<<^8C<^^GAA4^H<8<^^^^
    I<G<I<B<<^3^G^7DJ9H^H^<^^^^^<^5CB<^HC<^^^CA>^^GF<^^^G<D^79E<^D^^^^^H^H^DC<<>^>^>^
    6<HGI6<AFK>^^^<A^^^<7<C<^B^I<<D<^>^9AA<E<<B<^^9<A8<K<<A^C^<8<J<^G^F<7F<^^^D<^^^A<
    """,
    # Wednesday: medium
    """
    KC<46P<A<^<C^^^CEN4^^E<^^^^^9BF<<^<^O^^G<<FA^^E<E<<^^8^9^M8<BK^^^^^D7^^<F<>^^^8<^
    A<F9G<H<M3>^^K^^>^^H<>^<^A^H<7<F<<^B7I^O<<E^^^^E<<>^A<N^GH<<A<9^<^C^GI<^^>^^<^^8<
    B<KD<<IB<C<^<G^^<<F^9<^D<8<^B<<8<^IHDB<D<<>^^^^EE<G<<3D<^<B9<G^K<<M^D<^<3<^^<<^E<
    E<A<<E<<LK<<L<N<6^^F>^9<^^^B^<EJ^I^F^D<^^8^<^^L^6^^G<^C^I^<M<^F^^^<>^>>^^G<<G<<C<
    I<GF<J<H<^<^<76^^<DKD<^^G<<^^<BM^7<D8^>^^J<H^^C<C^^>^9I<<^3B<^^H<D^^L<H<^<^<F<^^<
    7ABK<<H<3^^^6N9<^^C<D^^<<HG9<^E7D<^^L8>^^G<^^^^7<^^B8<^^N<<7^H<6K8<^^69B^^<K<<^^^
    H<A<D8<P<^J<^^^>^J8<^DB<7<^ED>^8<9<^^^<H<<F<5E7<E<F<^^^C<D<^O5<^M<9AH^<C>^>^^^<>^
    FN<<EB8<7^7^N^^B<^^^G^<D9DFD^^^>^^^^^<^6<<FI<AF6G<R^7^^^^^>^^^ECC<97^M^^^B<^^>^<^
    C7<C<F<BG^3<G^M^^^F<O^<^B>^7A^<<^^B<^^FC<<^B8B<^MM<<^^I<^^B<^H<^DA^I^8<5^^^<^<C<^
    A8B<D<F<H^^C4<^7>^H6^G<C^F<^^8<^^L<^^N<G<<^<9A^<BDE<B^^<C^^<9^^F<^K5<^DB^D<^<8<^^
    8<A<AN<7NH<G<^^D^^5<^L<^^9^M9<^<K^^^^<<>>^N<<LFC^G<A<^^^^J^<H6<^9^^G>^6<^^>^^A<C<
    A<9<4J<<N7<M<^F^>^5DH^>^H4<^^^EHE^8<8<B^^^^8<A<^^^^C7FE<^I<A^^^G<F^B^<D<^>^<^B<8<
    C<FG<E<D<4L^I^8B<^^^^^9^MH<6^8^^<^<^^O^G<<5^BI^<F<G^I^^<^E^^G^3J7<^C^^^^^<3<^<^E<
    """,
    # Thursday: medium
    """
    9F<G<5<AE^<D<^<C^^9H<8C<^<F^^G^FF<<^9<^<^F<C<CH<<^5^I7^B<A<^>^^E8^L<E<9<^^D<^<9<^
    G<77KCF9CM>^^^^^^^^<<8^^E^^CB<^IC^M<^CD6^^^^5>^^^^DD<^DD^O7^K<<^^G^^8E<^^^^^^^^B<
    8<CO<BA<A^H^6^^EA^O^<^6<^^F^G<<H^^>^^<5<^A<J<J<FM^D<<^^5^^<HA<^A^^87^F^J^B<^^<^>^
    K<<F<AAC3E<7<D^^^^^C<B^^F<9DE^^EF<<^^^M^^F^CD3>^<^^K^^^8<C9^^<JDCB^^9<>^^^^^A<A<<
    HFB<A93<Q^^<>^^>>^B3^D<F8<G^^F<<^F>^B<9F<<^8<D<^HB<<CG^7<^3<K^^G<<CI<^<6^H<^^7<^^
    8<A<F<BC<K<<8L^^3<^B9^^<BN<G^^J<<^^B^L^C<<K^^^^CE<<^B^>^^E<5^^J7<BM^^>>^B<^^<5<D<
    D4B<<9<L<^^5<EF<^CK<H<^B4<^^K<^D^E<D5^BM^^^H^^>^^^F>^A59<^B^<>^^KA<^E<6B>^C<B<<^^
    L<A<A<AA<C^EC<^^A<^>^C^H<K<^E<^H^6^AB^D^^E^C^^C^H^^>^D>^>^J^I<^C<7A^<^D^D<^^<G<^<
    I<D4<BG<B^<^P<^H^^E<<^<H^<AG<7^L^<9^^B^>^<7^IB^M<^P^>^^D<^>^A<<F9^F^^HI<^^<^5<^^<
    CCKBG<5<I^^^^<H<L^F<^H^J^^^AA^^7^<^<^^^^^FP87H<M<^^^^^C^H^J^^9<^^^<^<^CB^6<F<^^^^
    GE<D<C<E9^<^<L<9^^9<9<^>^A^KJ8<J<<^F^^<9<<F<^^6C<<F<^^H^H<CH<9<^8^>^C<H<^^B<B<^<^
    B9E<D<G<E^^^C<3^D^KH<C<^E^^^^J^B<^B<^<^G<<^I<8<^B<C^O^BF^F>^>^^^^H^5<B8A^>^F<>^^^
    E<<5<ED<LFG<C7^<>^^<^^^D<E^H<D<J6^^B8^^A^^J8^^FM^^>^^<I^^<D9GC<^<B<^^^<^^6<^B<H<<
    """,
    # Friday: medium
    """
    9HG<ED<<8^^^E^<A<^3<C^N<7<HH<^^K^<B^^C^>^<H^8A^M<^I^>^^C<^<^^E<98<I<^EE7^B<<^>^^^
    D5<N<6<G6^9<^<EB^^E<P<>^^EFA<^HGK<^^F<^^^^K>^^9>^^^^9<^^8G<>^7<DD^^K<E<F^^7<^<5<^
    B<DFD<<Q<AI^^H<6^<^^<F^<^M^I^5^7<<^C^F^I<<B^^^^L<<9^N^J^BH<^>^5^<^^<ED^^^<D<<^^8<
    T<<C<IC<6^4<BC^<^^A6A^^8KI<^^^6H^^5^^HH^^C^^M8^^9^^7A^^<^^57^^^DII<^^B<F^^<^C<>>^
    BH<HM<<BF^^<^<C>^^H<<3<^DE^9<6N7<^^HDE^^<<8^^^^EF<^^3<G^^EC<E<<^B<^C<Q<5^^E<<^^<^
    AB<C<A<M<^H<^O^9^I^C<>^<^<^AH^OMH<>^^^<^^^F<8K<>^^^M^^^B<F<<^<B^H^H^E7<^>^>^>^D<^
    ACK<<E<N<^^FB<F^^E^4^B>^<^^M^6^8GB<^^<^7^^5D<JA<^^C^E^^GJ<<^B^F^^I^8<^8^>^^<I<<^^
    C7<8<J<I<^L<B<^7<^K<^^L4GI<^G^>^^^<^^^<G<<G<HEE<HA<L^^^<^^^E^>^M8<9>^^<7^<>^B<B<^
    6L<5<8<HA^^F<6F8^^I^L<^^^^K^A<^A<>>^^<^E<<HO<M<<4<F^<^^H6CH^<P^B^^^^8<^3^^F<5<>^^
    G<H<9<H<K^3<M<<^>^G7M<^7^B^^^^8M^>^K9<^^^6M>^^M<7^^^9BM^E^C>^^^^<^>^<B<E^>^G<D<>^
    BLE<<FD<A^^<5>^4<^C<^^K9<I<CI<>^^9<^^<^I<<DI<9C<HE<^<^^<>^^BKA<FF<9<^^<7^4<^M<<^^
    O<<<O<<B5FA<T<<^^^^^<^N^IAGI<D5^>^^^7^^^^C9G^^AH<^^^^<^^^I^vH<DCEJ^<<^<^^^^<<K<<<
    CMG<G<D<F^^^E^6<9^>^B^4<B^^J<^L<<^^K^A<E<<B<^^F5A<<A>^A^^8<D^O<^^C<J^D^8^E<>^>^^^
    """,
    # Saturday: hard
    """
    KK<5<C<MB^<^6B<>^^C^S^I<^C^^<^<<^<^KD<^G<<T>^^6U<>>^B<L^H^<5^K^^>^B<^B^<^^7<B<^<^
    9G<9C<H<E^K^^BCF^^^^H<^^^9^F^^DC^^^J^7<^^95<^^DDE^^FF^L^^^9>^^C^B^^^GJ^^^^<6<^^<^
    K<IHG<N<<O^^^^<^F<^>^^JG>^F^E>>^^<F^^^CD<<^^FC^^<Q<<^^^O<^^GH<^>^EL<^^N^>>^^<^^^<
    I<<<E<HG<G<P<G<^<^^A^A<^^5A6^^^J9D^^^^CA^^^IEDH^^^6G^^^^IH>^^^EA>^^<>^>^^<^D<N<<<
    H3<R<8E<7^<N^<^B^^B<^<^5^FMD<^BM^^^^FG>^^J<^^^^J6^^L9<^^^^R>^A<6H^9^<^F<^^<^^<7<^
    C<<U<N<8<^HM6^^<D^B^^^^^C^G^^^DJ<^<^L3<^^DA<^^G<>^^GDF^9^NO7^^^F^>^^^^^I^<^^^<>>^
    9I<9DJJ<<^9^^^^<6<J^69<^AN<^D^N8<^<^^^<^<<F<8HC<E<^F^^^<^KA<^9^6<>^ADE^BI<<^^^^<^
    AGD<8<LB<^^<<C>^<CB<D<^<M<^^B<Q<B^<NK<^8^^9>^^L<^^<^<A5^<H<E<>^^P<<^H<<9E<^3<D<^^
    O<6<NAH<G^B<>^^A>^^L^^L<^<B7^L<^<HM^^^^C<<^^87^^O<>^^^^F<^<OB^IE<^A>^^<^^F<^^A<>^
    A8J<7<R<<^^^A<<^H<G<6EH<>^H^G^^<G<>^>^GG<<^6<G<^<F<D^F^N<8<^^>^>^ID<<ADB>>^C<>^^^
    8<BGM<B<<M<^^^<^H<^<D^7<L<^C>^K<<^<M^F<D<<9<^^J<C<<I<^J^<B<7^C<^<GR<^D^<>>^^<^^C<
    5I<<4F<DI^O<<^F^^^7<^D<^Q^^C<E<H^^D<H^H<^>^D^^<^C^A<^<MF^^B<KC<^^8^B>^<6^^^<^H<<^
    C<F8<N<<<8E^<H<J6<^^I<G^^JO^G^>^^^^^I^^G<<J^^^^LMA<^^6^^^^^>^C^8<^^<G<^^H<<<B<^E<
    """,
    # Sunday: hard
    """
    D<BC<<AD<4<^L^N^I<9F<^<^9<^^7C^F^H^BD^^N^^^B^^F^^^M^^7C^<^>^G<^^<B^J^67<D<^>^<^A<
    FC6<U<H<<^^<9^<HC<G<<^^L^^<CH<FI^^M<^C^^^^H^5>^E^^^^<^J<^^O9C<<^<^>^^I<CG<<^^8<^^
    J<<A<A<D<B^L<<M<^<^<D6<D^K<A<^7<^<^DE7<I<<7<^^GC<B<67<>^8^G<^H<Q<^<C<<L^^<9<A<>^<
    S<<<K4<M<F<7<^9>^<^<J<^^HB<FE^<8<^<H^^JD<<^C^^>^E<Q<^^3<^5B^<Q<W<<^^9<^<^<B<^I<<<
    HGG<<K<<L^^<B<F^F^F^C^B^<^^^<^<^E<^^^C<F<<D<MEHD<4E<>^^^H<^E^M^^^Q^>^>^6^>^<D<<^^
    H<<4I<B8AM<6^^L^^^^<^7N^<^QVE<^^E<>^^^<H^^O<^^<>^^7^<^^EM<^^5Q<8^B^I7^^<^^^>^^E<<
    E<K3<9<D<^D^8F<N6<Q^^^D<^<<^^^P<<<<J^E<9<<F<^^P<<<<HB^N<<7<E^^^7<^F<^^^H7<C<5<^>^
    F<F<<D<K<6I<D3<^^<^9^^F<J<98^H<HF<^^^^^D^^CEEDA>^^>^^^^^<H<7L^5P<A9<^^<^^<^<I<<5<
    D<<5U<<<H6SJ^^OD>^^^^>>^^^AB^^I<<3<^^^^C<<GMCBA<F<<^^^^K9N<<^^A>^^^Q4^^^^>>>^^I<<
    LCC<<JIF<^^8F8^^<^^9^^^^AB<I^^^N<^I^^<C<^D<^<E^F>^8E7^^<^GF^^^JBF<^^^^C^^<^^H<<^^
    79<G<L<<<^D<^O<<9<EL<^M^<G<^^B>^<G<^^8^9<<9^KH^<L<<^G^^<S<^L>^^9<^<<^8<EL<<<>^5<^
    BG<ED<F4<^8^^9<^F<I^D^CEB<^^F^>^^<B<^^<G<<H<C8<B<G<D^^D8<^^C^C^^<C9<^A^AC<^F<^^<^
    E<<8A<6GEFG<^5<^^^^<^M<<9<^E6<EJD<D<^<D^^7^7<G<^<^^D<^GD<K<<GC<^3D6<D^<^^^^6<^H<<
    """,
)
