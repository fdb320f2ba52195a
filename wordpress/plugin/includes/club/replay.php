<?php
/** Deals a number and plays a replay through, as the game's verifyReplay() does. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const COLUMNS     = 7;
const TABLE_CARDS = 35;
const LAST_DEAL   = 2147483647;

const ACE   = 0;
const TWO   = 1;
const QUEEN = 11;
const KING  = 12;

/** By the letter that stands for each in a replay. */
const RULES = array(
	'k' => 'king-stop',
	's' => 'standard',
	'a' => 'ace-on-king',
	'w' => 'wrap',
);

/** Rules differ only in what may follow a King or an Ace. */
const RANKS_ON = array(
	'king-stop'   => array( KING => array(), ACE => array( TWO ) ),
	'standard'    => array( KING => array( QUEEN ), ACE => array( TWO ) ),
	'ace-on-king' => array( KING => array( QUEEN, ACE ), ACE => array( TWO ) ),
	'wrap'        => array( KING => array( QUEEN, ACE ), ACE => array( TWO, KING ) ),
);

/** @return array{int[][], int[]} The ranks in each column, with the free card last, and in the stock. */
function deal( int $number ): array {
	$deck    = range( 0, 51 );
	$columns = array();
	$stock   = array();
	$random  = $number;
	for ( $dealt = 0; $dealt < 52; $dealt++ ) {
		$left = 52 - $dealt;
		// The product is too large for a 32-bit PHP's integers, but exact as a float.
		$random = (int) fmod( $random * 214013 + 2531011, 2 ** 31 );
		$picked = ( $random >> 16 ) % $left;
		$rank   = intdiv( $deck[ $picked ], 4 );
		if ( $dealt < TABLE_CARDS ) {
			$columns[ $dealt % COLUMNS ][] = $rank;
		} else {
			$stock[] = $rank;
		}
		$deck[ $picked ] = $deck[ $left - 1 ];
	}
	return array( $columns, $stock );
}

/** @return string[] As a replay writes them: a column's digit, or f for a flip. */
function legal_moves( array $columns, array $stock, int $waste, string $rule ): array {
	$wanted = RANKS_ON[ $rule ][ $waste ] ?? array( $waste - 1, $waste + 1 );
	$fits   = array_filter( $columns, fn( $ranks ) => in_array( end( $ranks ), $wanted, true ) );
	$takes  = array_map( 'strval', array_keys( $fits ) );
	return $stock && array_filter( $columns ) ? array( ...$takes, 'f' ) : $takes;
}

/**
 * @param mixed $replay
 * @return array{replay: string, deal: int, rule: string, strokes: int}|\WP_Error An error if it is malformed, illegal or unfinished.
 */
function verify_replay( $replay ) {
	$form = '/^[\s\x{FEFF}]*(g1-([ksaw])-([1-9][0-9]{0,9})-(?:0|[1-9][0-9]{0,9})-([0-6f]+))[\s\x{FEFF}]*$/uD';
	if ( ! is_string( $replay ) || ! preg_match( $form, $replay, $parts ) || $parts[3] > LAST_DEAL ) {
		return refusal( 'replay', 'The replay is not of the form g1-rule-deal-seconds-moves.' );
	}
	$rule                    = RULES[ $parts[2] ];
	list( $columns, $stock ) = deal( (int) $parts[3] );
	$waste                   = array_shift( $stock );
	foreach ( str_split( $parts[4] ) as $index => $move ) {
		if ( ! in_array( $move, legal_moves( $columns, $stock, $waste, $rule ), true ) ) {
			return refusal( 'replay', sprintf( 'Move %d of the replay is not legal.', $index + 1 ) );
		}
		$waste = 'f' === $move ? array_shift( $stock ) : array_pop( $columns[ $move ] );
	}
	if ( legal_moves( $columns, $stock, $waste, $rule ) ) {
		return refusal( 'replay', 'The replay is of an unfinished hole.' );
	}
	return array(
		'replay'  => $parts[1],
		'deal'    => (int) $parts[3],
		'rule'    => $rule,
		'strokes' => count( array_merge( ...$columns ) ) ?: -count( $stock ),
	);
}
