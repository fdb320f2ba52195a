<?php
/** The scores as a file for a spreadsheet. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = '/^(?:[^\p{L}\p{So}]|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d)/iu';

function send_csv( Selection $selection ): void {
	$name = implode( '-', array_filter( array( 'golf-scores', $selection->from, $selection->to ) ) );
	header( 'Content-Type: text/csv; charset=utf-8' );
	header( "Content-Disposition: attachment; filename=\"$name.csv\"" );
	// Without the mark, Excel does not read the file as UTF-8.
	echo "\u{FEFF}date,series,place,name,player,strokes,deal,rule,replay,posted_utc\r\n";
	// A day at a time, as a year might not fit in memory.
	foreach ( $selection->days() as $day ) {
		foreach ( $selection->on( $day ) as $score ) {
			$cells = array(
				$score->day,
				text_cell( $score->series ),
				$score->place,
				text_cell( $score->name ),
				$score->user_id ? "user $score->user_id" : 'guest',
				$score->strokes,
				$score->deal,
				$score->rule,
				$score->replay,
				$score->posted,
			);
			echo implode( ',', $cells ), "\r\n";
		}
	}
}

/** An apostrophe marks a cell as text. Where lists are parted by semicolons, each of those starts a cell too. */
function text_cell( string $text ): string {
	$text = preg_replace( '/;(?=[\s"]*[-=+@])/u', ";'", $text );
	return '"' . ( preg_match( NOT_READ_AS_TEXT, $text ) ? "'" : '' ) . str_replace( '"', '""', $text ) . '"';
}
